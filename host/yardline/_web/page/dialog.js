// The one sheet of paper that lies over the board.

import { tellAttention } from "./attention.js";
import { byId, onClick, write } from "./dom.js";

const dialog = byId("dialog");

/** Replaces whatever the dialog was showing. */
export function showDialog(title, ...children) {
  const body = byId("dialog-body");
  write(byId("dialog-heading"), title);
  byId("sheets").append(...body.querySelectorAll("#menu, #help")); // These two are kept for next time.
  body.replaceChildren(...children);
  if (!dialog.open) dialog.showModal();
  tellAttention();
  body.scrollTop = 0;
  body.focus();
}

export const closeDialog = () => dialog.close();

onClick(byId("close-dialog"), closeDialog);
dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
// The focus goes to the game and not to the button that opened the sheet, which Enter would press again.
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  document.activeElement.blur();
  for (const id of ["prompt", "welcome-heading"]) byId(id).focus({ preventScroll: true });
  tellAttention();
});
