// The stored games, their standings, and the files that carry them.

import { dateOf, table } from "./box-score.js";
import { ask } from "./connection.js";
import { asGroup, button, buttons, download, input, make, paragraph, plain } from "./dom.js";
import { MARK, toBase64 } from "./link.js";
import { action, attempt, remark, showSheet } from "./sheets.js";
import { VERDICTS, saveLog, showStored, store } from "./stored-games.js";

const TITLE = "My games";
const FORMAT = "yardline-games";
const VERSION = 1;
const MAX_LOG_BYTES = 2_000_000;
const MAX_FILE_BYTES = 30_000_000;
const ADVICE = "Safari may clear a site's games after a week without a visit, so save them all now and then.";

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const showProgress = (text) => showSheet(TITLE, remark(text));

export const open = () => attempt(TITLE, () => show());

/** Adds a board's game, or throws. Gives "added", "extended", "same" or "apart". */
export async function addGame({ journal, decks }) {
  return (await store({ journal: toBase64(journal), decks: [...decks.values()].map(toBase64) })).verdict;
}

async function show(news) {
  const { games, damaged, tables } = await ask("list");
  const ids = [...games.map(({ id }) => id).reverse(), ...damaged];
  const entries = [...games.map(entry), ...damaged.map(damagedEntry)];
  showSheet(
    TITLE,
    news && remark(news),
    buttons(fileButton("Open a log"), button("Open a link", askForLink)),
    buttons(ids.length > 0 && action("Save all", () => saveAll(ids)), fileButton("Restore all")),
    paragraph(ADVICE, "note"),
    tables.length > 0 && buttons(action("Standings", () => showStandings(tables), "primary")),
    ids.length > 0 ? make("ul", "games", ...entries) : paragraph("No game is stored yet."),
  );
}

function showStandings(tables) {
  const how = paragraph("Finished games count, and a tie is half a win.", "note");
  showSheet("Standings", buttons(action(TITLE, show), button("Print", () => print())), ...tables.map((shown) => table(shown)), how);
}

function entry(game) {
  const about = [
    game.time ? dateOf(game.time) : "Date not kept",
    game.title,
    game.finished ? "Final" : `In ${game.when}`,
    game.in_hand && "on the field",
    game.contradicts && "kept apart, since it contradicts another copy",
    game.finished && game.remark && `not counted: ${game.remark}`,
  ];
  const actions = buttons(
    action("Open", () => showStored(game.id)),
    action("Save log", () => saveLog(game)),
    button("Delete", () => askToDelete(game.id, game.scoreline)),
  );
  const name = plain(game.scoreline);
  return make("li", "", make("b", "", name), paragraph(about.filter(Boolean).join(" · ")), asGroup(name, actions));
}

function damagedEntry(id) {
  const what = "A game that is damaged, or needs a newer Yardline";
  return make("li", "", make("b", "", what), buttons(button("Delete", () => askToDelete(id, what))));
}

function askToDelete(id, what) {
  const remove = async () => {
    await ask("delete", { id });
    await show("The game is deleted.");
  };
  const question = paragraph("Delete this game? That cannot be undone.");
  showSheet(TITLE, paragraph(what, "scoreline"), question, buttons(action("Keep it", show, "primary"), action("Delete it", remove)));
}

function askForLink() {
  const field = input("text");
  const openIt = async (event) => {
    event.preventDefault();
    if (field.value.includes(MARK)) (await import("./share.js")).showLink(field.value);
    else await show("That is not the link to a game. Paste the whole of one that Share made.");
  };
  const form = make("form", "", make("label", "", "Paste the link here", field), buttons(make("button", "primary", "Open")));
  form.addEventListener("submit", openIt);
  showSheet(TITLE, form);
  field.focus();
}

/** Either button takes either kind of file. */
function fileButton(label) {
  const chooser = input("file", { hidden: true });
  chooser.addEventListener("change", () => chooser.files[0] && openFile(chooser.files[0]).catch((error) => show(error.message)));
  return make("span", "", button(label, () => chooser.click()), chooser);
}

/** Unlike `file.text()`, this knows UTF-16 by its byte-order mark. */
function textOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: () => reject(reader.error) });
    reader.readAsText(blob);
  });
}

async function openFile(file) {
  const start = await textOf(file.slice(0, 8192));
  const isLog = start.includes('"yardline-log"');
  if (!isLog && !start.includes(`"${FORMAT}"`)) throw new Error(`${file.name} is neither a game's log nor a file made by Save all.`);
  const limit = isLog ? MAX_LOG_BYTES : MAX_FILE_BYTES;
  if (file.size > limit) throw new Error(`${file.name} is too big: this page opens one of at most ${limit / 1e6} MB.`);
  if (!isLog) return restoreAll(file.name, await textOf(file));
  const { id, verdict } = await store({ log: await textOf(file), name: file.name, time: timeOf(file) });
  await showStored(id, VERDICTS[verdict]);
}

/** A log holds no date, but its name usually begins with one. */
function timeOf({ name, lastModified }) {
  return Math.floor((Date.parse(`${name.slice(0, 10)}T12:00`) || lastModified) / 1000);
}

async function saveAll(ids) {
  const games = [];
  for (const id of ids) {
    showProgress(`Saving game ${games.length + 1} of ${ids.length}.`);
    games.push(await ask("backup", { id }));
  }
  download(`${FORMAT}.json`, JSON.stringify({ format: FORMAT, version: VERSION, games }));
  await show(`Saved ${counted(games.length, "game")} in one file.`);
}

/** Checks the whole file before it changes anything. */
async function gamesIn(name, text) {
  let saved;
  try {
    saved = JSON.parse(text);
    if (saved.version === VERSION) for (const game of saved.games) await ask("verify", game);
    else if (!(saved.version > VERSION)) throw new Error();
  } catch {
    throw new Error(`${name} is cut short or damaged, so nothing has changed.`);
  }
  if (saved.version > VERSION) throw new Error(`${name} is from a newer Yardline. Update this one, and try again.`);
  return saved.games;
}

async function restoreAll(name, text) {
  const games = await gamesIn(name, text);
  const verdicts = [];
  const faults = new Set();
  for (const game of games) {
    showProgress(`Restoring game ${verdicts.length + 1} of ${games.length}.`);
    verdicts.push((await store(game).catch((error) => faults.add(error.message))).verdict);
  }
  const count = (...kinds) => verdicts.filter((verdict) => kinds.includes(verdict)).length;
  const news = [
    `Restored ${counted(count("added", "extended", "apart"), "game")}.`,
    count("same") && `Already here: ${count("same")}.`,
    count(undefined) && `Left out: ${count(undefined)}.`,
  ];
  await show([...news.filter(Boolean), ...faults].join(" "));
}
