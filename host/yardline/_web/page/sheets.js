// What the sheets in the dialog share: their style, and the telling of why something failed.

import { showDialog } from "./dialog.js";
import { button, liveLine, make, plain } from "./dom.js";

/** A sheet has the style of the box score. */
export const showSheet = (title, ...children) => showDialog(title, make("div", "sheet", ...children));
export const remark = (text) => Object.assign(liveLine("status", "remark"), { textContent: plain(text) });

/** Runs `work`, and shows why if it fails. */
export async function attempt(title, work) {
  try {
    await work();
  } catch (error) {
    showSheet(title, remark(error.message));
  }
}

/** A button that takes no second tap while its `work` goes on. */
export function action(label, work, className) {
  let isBusy = false;
  const run = async () => {
    if (isBusy) return;
    isBusy = true;
    await attempt(label, work);
    isBusy = false;
  };
  return button(label, run, className);
}
