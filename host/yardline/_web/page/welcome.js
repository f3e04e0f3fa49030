// The ways into a game. They show while there is none on the board, and for New game.

import { tellAttention } from "./attention.js";
import { ask, onPart, part, ready } from "./connection.js";
import { closeDialog } from "./dialog.js";
import { byId, onClick } from "./dom.js";
import { followFromAddress, openTeamPicker } from "./following.js";
import { openRadioSetUp, openTableSetUp, openTeams } from "./set-up.js";
import { attempt } from "./sheets.js";
import { isSteady, steady } from "./touch.js";

let isAskedFor = false;

function show() {
  const isEmpty = !part("game") && !["message", "follow", "hosted"].includes(part("view")?.asks);
  const isShown = isAskedFor || isEmpty;
  byId("resume").hidden = isEmpty;
  if (isShown === document.body.classList.contains("welcoming")) return;
  const hadFocus = document.activeElement.closest("#welcome, #controls");
  document.body.classList.toggle("welcoming", isShown);
  if (hadFocus) byId(isShown ? "welcome-heading" : "prompt").focus();
  tellAttention();
}

function askFor(isWanted) {
  isAskedFor = isWanted;
  show();
}

/** Asks the board for another game, and gets out of its way. */
async function begin(request, body) {
  steady();
  await ask(request, body);
  closeDialog();
  askFor(false);
}

const onTap = (id, action) => onClick(byId(id), () => attempt("The game was not started", action));
onTap("play", async () => isSteady() && begin("start", { against: "computer" }));
onTap("two-players", async () => isSteady() && begin("start", { against: "human" }));
onTap("rematch", async () => isSteady() && begin("rematch"));
onTap("set-up", () => openTableSetUp(begin));
onTap("radio", () => openRadioSetUp(begin));
for (const id of ["follow", "change-team"]) onTap(id, () => openTeamPicker(begin));
onTap("open-teams", () => openTeams(begin));
onClick(byId("resume"), () => askFor(false));
for (const opener of document.querySelectorAll("[data-welcomes]")) {
  onClick(opener, () => {
    if (opener.closest("#controls") && !isSteady()) return;
    closeDialog();
    if (document.body.dataset.face === "keypad") byId("change-face").click();
    askFor(true);
    steady();
  });
}

let seed; // tells one game from another, which may come by a link or from My games
onPart("game", (game) => {
  if (game?.seed !== seed) isAskedFor = false;
  seed = game?.seed;
});
for (const name of ["game", "view"]) onPart(name, show);
ready.then(() => followFromAddress(begin));
