// "My board": sets up a real board over Web Serial.

import { ask } from "./connection.js";
import { showDialog } from "./dialog.js";
import { button, buttons, byId, liveLine, make, paragraph, write } from "./dom.js";
import { buildSections } from "./my-board-build.js";
import { Cable, Lost } from "./my-board-cable.js";
import { followSection } from "./my-board-follow.js";
import { section } from "./my-board-forms.js";
import { likelyChips, microPythonHelp, missingPortHelp, noSerialHelp } from "./my-board-help.js";
import { Installer, loadFirmware } from "./my-board-install.js";
import { Link } from "./my-board-link.js";
import { Repl } from "./my-board-repl.js";
import { open as openMyGames } from "./my-games.js";

const WELCOME = "Plug your board into this computer, press Connect, and pick it from the list.";
const KEPT = "Your games, decks and settings are kept.";
const UNOPENED =
  "The port could not be opened. Close whatever else has it, such as Thonny or another tab. On Linux, join the dialout group and log in again.";

const status = liveLine();
const fault = liveLine("alert");
const progress = Object.assign(make("progress", ""), { hidden: true, ariaLabel: "Progress" });
const body = make("div", "");
const sheet = make("div", "my-board", fault, status, progress, body);
let board = null; // while one is connected

/** One connection. It does one task at a time, since a board has one line. */
class Board {
  facts = null; // what Yardline says of itself, if it is running
  settings;
  allowed; // what the settings may be
  isStopped = false;
  #queue = Promise.resolve();

  constructor(cable, firmware) {
    this.cable = cable;
    this.firmware = firmware;
    this.repl = new Repl(cable);
    this.link = new Link(cable);
  }

  /** Gives the task's result. A refusal goes to `faultLine`, and a lost board ends the connection. */
  run(task, faultLine = fault) {
    return (this.#queue = this.#queue.then(async () => {
      if (board !== this) return;
      if (faultLine) write(faultLine, "");
      try {
        return await task();
      } catch (error) {
        if (error instanceof Lost || faultLine === fault) await disconnect(error.message);
        else if (faultLine) write(faultLine, error.message);
      }
    }));
  }

  async stop() {
    return (this.isStopped = await this.repl.enter(this.firmware.helper));
  }

  async start() {
    this.isStopped = false;
    await this.repl.leave();
  }

  /** Does `work` in the REPL. The board is started again even if that fails, by `disconnect`. */
  async whileStopped(work) {
    if (!(await this.stop())) throw new Lost("The board stopped answering.");
    const result = await work();
    await this.start();
    return result;
  }

  async configure(changes) {
    this.settings = await this.link.ask("settings", { set: changes });
  }
}

function show(text, ...children) {
  const hadFocus = body.contains(document.activeElement);
  write(status, text);
  progress.hidden = true;
  body.replaceChildren(...children);
  if (hadFocus) byId("dialog-body").focus();
}

/** With no `share`, the bar only shows that something is going on. */
function showWork(text, share) {
  show(text);
  progress.hidden = false;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

const showConnect = (text, ...help) => show(text, buttons(button("Connect", connect, "primary")), ...help);

async function disconnect(why = "") {
  const leaving = board;
  board = null;
  const ignore = () => {};
  if (leaving.isStopped) await leaving.cable.write("\r\x03\x02\x04").catch(ignore);
  else if (leaving.settings && !why) await leaving.link.ask("selftest", { stage: "end" }).catch(ignore);
  await leaving.cable.close();
  write(fault, why);
  showConnect(WELCOME);
}

async function disconnectUnlessShown() {
  if (!byId("dialog").open || !sheet.isConnected) await disconnect();
}

async function connect() {
  write(fault, "");
  const port = await navigator.serial.requestPort().catch(() => null);
  if (!port) return showConnect("No board was picked.", ...missingPortHelp());
  showWork("Looking at the board. One that is starting may take 20 seconds…");
  try {
    const firmware = await loadFirmware();
    const onLost = (error) => board?.run(() => disconnect(error.message));
    const cable = await Cable.open(port, onLost).catch(() => Promise.reject(new Error(UNOPENED)));
    board = new Board(cable, firmware);
    board.run(() => examine(port.getInfo().usbVendorId));
    board.run(disconnectUnlessShown, null);
  } catch (error) {
    write(fault, error.message);
    showConnect(WELCOME);
  }
}

async function examine(maker) {
  if (!(await board.stop())) {
    const chips = likelyChips(maker, board.cable.heard);
    await disconnect();
    return showConnect("This board has no MicroPython, which Yardline runs on. Put that on first.", ...microPythonHelp(chips));
  }
  const [identity] = await board.repl.call("identify");
  const { build, machine, platform, python, hasUsablePython, hasUsableChip } = await ask("board-identify", { identity });
  if (!hasUsablePython || !hasUsableChip) {
    await disconnect();
    if (hasUsablePython) return showConnect(`Yardline runs on any Pico or Pico 2, a classic ESP32 or an ESP32-S3. This is: ${machine}.`);
    const help = microPythonHelp(likelyChips(maker, `${platform} ${machine}`), identity[0] === "micropython");
    return showConnect(`This board has ${python}, and Yardline needs MicroPython 1.25 or later.`, ...help);
  }
  board.installer = new Installer(board.repl, board.firmware, build);
  board.plan = await board.installer.plan();
  await board.start();
  board.facts = board.plan.isFirst ? null : await board.link.greet();
  await showBoard(`Found ${machine}, with ${python}.`);
}

/** Says what is on the board, and offers whatever can be done with it. */
async function showBoard(news) {
  const { plan, facts, firmware } = board;
  const age = facts?.firmware.localeCompare(firmware.version, "en", { numeric: true });
  const games = plan.isFirst ? [] : [gamesSection()];
  if (age > 0) return show(`${news} It has Yardline ${facts.firmware}, which is newer than this page's ${firmware.version}.`, ...games);
  if (plan.steps.length) return show(`${news} ${whatIsMissing(age)}`, ...installOffer(age < 0 ? "Upgrade" : "Install"), ...games);
  if (!facts) return show(`${news} It has Yardline ${firmware.version}, which did not start. Unplug the board, and plug it in again.`, ...games);
  board.settings = await board.link.ask("settings");
  board.allowed = await ask("board-settings");
  show(`${news} It has Yardline ${facts.firmware}, and is up to date.`, followSection(board), ...buildSections(board), ...games);
}

function whatIsMissing(age) {
  const { plan, facts, firmware } = board;
  if (plan.isFirst) return "It has no Yardline yet.";
  if (age < 0) return `It has Yardline ${facts.firmware}, which is older than this page's ${firmware.version}. ${KEPT}`;
  return `Its Yardline is not whole, or is another build than this page's. Install puts that right. ${KEPT}`;
}

function installOffer(verb) {
  const { lackingKb, games, gamesInWords, steps } = board.plan;
  if (lackingKb) return [paragraph(`Its flash is ${lackingKb} KB too full for this firmware, even without its earlier games. Delete files or decks of your own from it first.`)];
  const notes = steps.filter(([action]) => action === "rename").map(([, [path, name]]) => `The board's own ${path} will be kept as ${name}.`);
  if (games.length) notes.push(`The firmware needs the room of the board's ${gamesInWords}. Each game that must go is saved in My games first, and then deleted from the board.`);
  const start = () => {
    showWork("Getting ready…");
    board.run(install);
  };
  return [...notes.map((note) => paragraph(note)), buttons(button(games.length ? `Make room and ${verb.toLowerCase()}` : verb, start, "primary"))];
}

/** The board has been running since it was looked at, so the plan is made afresh. */
async function install() {
  const agreed = board.plan.games;
  const isDone = await board.whileStopped(async () => {
    const plan = (board.plan = await board.installer.plan());
    if (plan.lackingKb || plan.games.some((game) => !agreed.includes(game))) return false;
    await board.installer.carryOut(plan, showWork);
    board.plan = { steps: [] };
    return true;
  });
  showWork("Starting the board…");
  board.facts = await board.link.greet();
  await showBoard(isDone ? "The board is installed, and every file is verified." : "The board has filled up meanwhile.");
}

function tally(outcomes) {
  const count = (...kinds) => outcomes.filter((kind) => kinds.includes(kind)).length;
  const faults = outcomes.filter((kind) => kind instanceof Error);
  const text = `Games added: ${count("added", "apart")}. Brought up to date: ${count("extended")}. Already there: ${count("same")}.`;
  return faults.length ? `${text} Not saved: ${faults.length}. ${faults[0].message}` : text;
}

function gamesSection() {
  const outcome = liveLine();
  async function fetchGames() {
    write(outcome, "Reading the board…");
    const outcomes = await board.whileStopped(() => board.installer.fetchGames((text) => write(outcome, text)));
    await board.link.greet();
    write(outcome, outcomes.length ? tally(outcomes) : "The board has no games yet.");
  }
  const leave = () => board.run(disconnect).then(openMyGames);
  const about = paragraph("The board's games join My games, for box scores and standings. They stay on the board too.");
  return section("Games", about, buttons(button("Get games", () => board.run(fetchGames)), button("Open My games", leave)), outcome);
}

const styled = new Promise((done) => {
  document.head.append(Object.assign(make("link", ""), { rel: "stylesheet", href: "my-board.css", onload: done, onerror: done }));
});

export async function open() {
  await styled;
  if (!navigator.serial) body.replaceChildren(...noSerialHelp());
  else if (!status.textContent) showConnect(WELCOME);
  showDialog("My board", sheet);
}

// Work that is under way is finished first. Then other programs can have the port.
byId("dialog").addEventListener("close", () => board?.run(disconnectUnlessShown, null));
addEventListener("beforeunload", (event) => board?.isStopped && event.preventDefault());
