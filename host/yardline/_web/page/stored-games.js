// Adds a game to those stored, and shows one with all that can be done with it.

import { watchTurns } from "./afterwards.js";
import { showBoxScore } from "./box-score.js";
import { ask, isSaving } from "./connection.js";
import { closeDialog } from "./dialog.js";
import { download, plain } from "./dom.js";
import { action, remark } from "./sheets.js";

const NO_ROOM = "This browser's storage is full or refused, so the game was not added. Delete some games, and try again.";
const LOG_ONLY = "It is kept as a log, to look at but not to play on.";
export const VERDICTS = {
  added: "The game has been added to My games.",
  same: "You already have this game, at least as far as that goes.",
  extended: "This continues a game that you have, which has been brought up to date.",
  apart: "This contradicts a game that you have: they begin alike, and then differ. It is kept apart in My games, and yours is unchanged.",
};

/** Makes the request `add`. The copy that it replaces goes only once the new one is safely stored. */
export async function store(game) {
  const added = await ask("add", game);
  if (added.id && !isSaving()) {
    if (added.verdict !== "same") await ask("delete", { id: added.id });
    if (added.verdict !== "same" || !game.look) throw new Error(NO_ROOM);
  }
  if (added.replaces) await ask("delete", { id: added.replaces, successor: added.id });
  return added;
}

export async function saveLog({ id, time }) {
  const { name, text } = await ask("saved_log", { id });
  download(name, text, time);
}

/** The ways to go on with the game in `box`. `findId` stores it first, if need be. */
export function waysToPlay(box, findId) {
  const way = (label, chosen, className) =>
    action(plain(label), async () => {
      await ask("play", { id: await findId(), ...chosen });
      await watchTurns();
      closeDialog();
    }, className);
  if (box.is_log) return [];
  if (box.finished) return [way("Show on the field", {})];
  if (!box.turn || box.side) return [way("Play on", {}, "primary")];
  const other = box.turn === "home" ? "away" : "home";
  return [
    way(`Play on as ${box[box.turn].name}`, { side: box.turn }, "primary"),
    way(`Play on as ${box[other].name}`, { side: other }),
    way("Play both sides here", { side: null }),
  ];
}

export function turnSentence(box) {
  if (!box.turn) return "";
  return box.side === box.turn ? "It is your turn." : `It is the turn of ${box[box.turn].name}.`;
}

/** `news` is a sentence on how the game came here. Without any, it has come by no link. */
export async function showStored(id, news = "") {
  const box = await ask("box_score", { id });
  if (!news && !box.side) box.turn = null;
  const said = [news, turnSentence(box), box.is_log && LOG_ONLY].filter(Boolean).join(" ");
  const actions = [
    ...waysToPlay(box, () => id),
    !box.is_log && action("Send link", async () => (await import("./share.js")).open(id)),
    action("My games", async () => (await import("./my-games.js")).open()),
  ];
  showBoxScore(box, { remark: said && remark(said), actions });
}
