// Sends a game as a link, and opens one that has been sent.

import { watchTurns } from "./afterwards.js";
import { showBoxScore } from "./box-score.js";
import { ask } from "./connection.js";
import { closeDialog } from "./dialog.js";
import { button, buttons, input, make, paragraph, plain, write } from "./dom.js";
import { MARK, linkTo, packedIn } from "./link.js";
import { action, attempt, remark, showSheet } from "./sheets.js";
import { VERDICTS, saveLog, showStored, store, turnSentence, waysToPlay } from "./stored-games.js";

const MAX_TABLE_LINK = 2000;
const MAX_OTHER_LINK = 60_000;
const CARDS = "The link holds the whole game, and no server keeps it. A programmer could read the coming cards or dice from it.";
const SNAPSHOT = "The link is a snapshot of the game as it stands. It does not follow later plays.";
const NO_DECK = "Your own deck is too big to go in the link, so it opens only where that deck is.";
const ROUNDED = "To keep the link short, the times of earlier plays are rounded to ten seconds.";
const NEARBY = "This address opens only on this computer or in this house. Elsewhere, paste the link under My games on any Yardline page.";
const IS_NEARBY = /^(localhost|[\d.]+)$/.test(location.hostname);

/** Without an `id`, it is the game in hand. */
export async function open(id) {
  const game = await ask("link", { id });
  const forms = await Promise.all(game.forms.map(async (form) => ({ ...form, link: await linkTo(form.packed) })));
  const limit = game.is_table ? MAX_TABLE_LINK : MAX_OTHER_LINK;
  const { link, lacks_deck, is_rounded } = forms.find(({ link }) => link.length <= limit) ?? {};
  if (!link) {
    const why = remark("This game is too long for a link. Save its log instead, and send that.");
    return showSheet("Share", why, buttons(action("Save log", () => saveLog(game), "primary")));
  }
  const status = remark("Here is the link to this game.");
  const field = input("text", { value: link, readOnly: true, onfocus: () => field.select() });
  const copy = async () => write(status, (await copied(field)) ? "The link is copied. Paste it into a message." : "Copy the link below.");
  const send = () => navigator.share({ title: plain(game.scoreline), url: link }).catch((error) => error.name === "AbortError" || copy());
  showSheet(
    "Share",
    status,
    make("label", "", "Link", field),
    buttons(navigator.share && button("Send", send, "primary"), button("Copy link", copy)),
    ...byTurns(game),
    paragraph(game.is_table ? CARDS : SNAPSHOT, "note"),
    is_rounded && paragraph(ROUNDED, "note"),
    lacks_deck && paragraph(NO_DECK, "note"),
    IS_NEARBY && paragraph(NEARBY, "note"),
  );
  await (navigator.share ? send() : copy());
}

/** A page that is not served securely, as on a house's network, has no `navigator.clipboard`. */
async function copied(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

function byTurns(game) {
  if (!game.turn || game.side) return [game.turn && paragraph(turnSentence(game))];
  const take = (side) =>
    action(plain(`I am ${game[side].name}`), async () => {
      await ask("take_side", { id: game.id, side });
      await watchTurns();
      closeDialog();
    });
  const how = "To play by turns, send the link and say which team is yours.";
  return [paragraph(`${turnSentence(game)} ${how}`), buttons(take("home"), take("away"))];
}

/** Opens the link in the page's address, and takes it out so that it is not opened twice. */
export async function openLink() {
  const link = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  if (link.startsWith(MARK) || MARK.startsWith(link)) await showLink(link);
}

/** A game that is new here is stored only if the user asks. */
export const showLink = (link) =>
  attempt("A shared game", async () => {
    const game = { link: await packedIn(link) };
    const { verdict, id, box } = await store({ ...game, look: true });
    if (id) return showStored(id, VERDICTS[verdict]);
    const keep = async () => (await store(game)).id;
    const said = box.is_table ? `This game was sent to you. ${turnSentence(box)}` : "This is a snapshot of the game when the link was made.";
    const actions = [
      ...(box.is_table && !box.finished ? waysToPlay(box, keep) : []),
      action("Keep in My games", async () => showStored(await keep(), VERDICTS.added)),
    ];
    showBoxScore(box, { title: "A shared game", remark: remark(said), actions });
  });
