// Watches the game in hand: dates it, and in a game by turns says when it is the other's turn.

import { ask, onPart, part } from "./connection.js";
import { byId } from "./dom.js";
import { action } from "./sheets.js";
import { setWaiting } from "./touch.js";

let seen = {}; // the teams' names, and the `side` that is played here if the game goes by turns
let isFirstSight = true;

function showTurn() {
  const side = part("view")?.side;
  const waits = seen.side && side && side !== seen.side && part("game");
  setWaiting(waits ? `It is the turn of ${seen[side]}. Send them the game, and open the link that comes back.` : "");
}

/** Asks again which side is played here. A page that only watches a board gets no answer. */
export async function watchTurns(played = false) {
  seen = await ask("seen", { played }).catch(() => ({}));
  showTurn();
}

byId("waiting").append(
  action("Send link", async () => (await import("./share.js")).open()),
  action("Play both sides here", () => ask("take_side", { side: null }).then(() => watchTurns())),
);
onPart("view", showTurn);
onPart("game", (game) => {
  if (game) watchTurns(!isFirstSight);
  isFirstSight = false;
});
