// The settings of the build, each shown on the board as it is changed; and the guide's checks.

import { ask } from "./connection.js";
import { button, buttons, field, liveLine, make, numberInput, paragraph, select, write } from "./dom.js";
import { sleep } from "./my-board-cable.js";
import { capital, section, sentence } from "./my-board-forms.js";

const KEY_POLL_MS = 100;
const CHECKS = ["display", "keypad", "strip"];
const DIRECTIONS = [["false", "At the left"], ["true", "At the right"]];
// The stages of the board's self-test that show a setting.
const SIGHTS = {
  goals: "The strip should show the goal lines: white on the left, and yellow on the right.",
  red: "The whole field should be red.",
  display: "The display should show a test picture, whole from edge to edge.",
};

function valueOf(control, type) {
  if (type === "number") return control.valueAsNumber;
  return type === "boolean" ? control.value === "true" : control.value;
}

export function buildSections(board) {
  const { settings, allowed } = board;
  const count = (name) => numberInput(settings[name], allowed.ranges[name]);
  const choice = (name) => select(allowed.choices[name].map((value) => [value, value]), settings[name]);
  const controls = {
    strip_leds: { label: "LEDs on the strip", stage: "goals", control: count("strip_leds") },
    field_leds: { label: "LEDs in the field, with its end zones", stage: "goals", control: count("field_leds") },
    reversed: { label: "The strip's wires are", stage: "goals", control: select(DIRECTIONS, settings.reversed) },
    colour_order: { label: "Colour order", stage: "red", control: choice("colour_order") },
    display: { label: "Display", stage: "display", control: choice("display") },
  };
  const [sight, fault] = [liveLine(), liveLine("alert")];
  const done = Object.assign(button("Back to the game", () => board.run(endTest, fault)), { hidden: true });

  function showSight(text) {
    write(sight, text);
    done.hidden = !text;
  }

  async function endTest() {
    await board.link.ask("selftest", { stage: "end" });
    showSight("");
  }

  /** The controls end as the board's settings are, whether or not it takes the changes. */
  async function apply(changes) {
    try {
      await board.configure(changes);
    } finally {
      for (const name of Object.keys(changes)) {
        if (name in controls) controls[name].control.value = board.settings[name];
      }
    }
    board.facts = await board.link.restart();
  }

  async function change(name, value) {
    const { first_led: first, field_leds: length, strip_leds: leds } = board.settings;
    const changes = { [name]: value };
    if (name === "strip_leds" && first + length > value) changes.field_leds = value - first;
    if (name === "field_leds" && first + value > leds) changes.strip_leds = first + value;
    checks.abandon();
    showSight("");
    await apply(changes);
    await board.link.ask("selftest", { stage: controls[name].stage });
    showSight(value === "none" ? "The display is not used." : SIGHTS[controls[name].stage]);
  }

  for (const [name, { control }] of Object.entries(controls)) {
    let latest; // Each change restarts the board, so those that are overtaken while they wait are dropped.
    control.addEventListener("change", () => {
      if (!control.reportValidity()) return;
      const value = (latest = valueOf(control, typeof settings[name]));
      board.run(() => value === latest && change(name, value), fault);
    });
  }
  const checks = new Checks(board, apply, () => showSight(""));
  const fields = Object.values(controls).map(({ label, control }) => field(label, control));
  return [checks.section, section("Strip and display", make("div", "fields", ...fields), fault, sight, done)];
}

/** Python has the questions and what their answers mean. */
class Checks {
  #board;
  #apply;
  #line = liveLine();
  #fault = liveLine("alert");
  #answers = buttons();
  #check = null; // the one under way: its name, the answers so far, and the self-test's stage

  constructor(board, apply, onStart) {
    this.#board = board;
    this.#apply = apply;
    const starters = CHECKS.map((name) => this.#button(`Check the ${name}`, () => {
      onStart();
      return this.#start(name);
    }));
    const about = paragraph("Check each part as you wire it. No check needs the other parts.");
    this.section = section("Self-test", about, buttons(...starters), this.#fault, this.#line, this.#answers);
  }

  abandon() {
    this.#check = null;
    this.#show("");
  }

  #button(label, task, className) {
    return button(label, () => this.#board.run(task, this.#fault), className);
  }

  #show(text, ...choices) {
    const hadFocus = this.#answers.contains(document.activeElement);
    write(this.#line, text);
    this.#answers.replaceChildren(...choices);
    if (hadFocus) choices[0]?.focus();
  }

  #start(name) {
    this.#check = { name, answers: [], stage: "" };
    return this.#goOn(this.#check);
  }

  async #goOn(check) {
    const { link, settings, facts } = this.#board;
    const { question, verdict } = await ask("board-check", { ...check, settings, facts });
    if (verdict) return this.#end(check.name, verdict);
    if (question.stage !== check.stage) await link.ask("selftest", { stage: question.stage });
    check.stage = question.stage;
    const asked = check.answers.length;
    const take = async (answer) => {
      if (this.#check !== check || check.answers.length > asked) return; // abandoned, or pressed twice
      check.answers.push(answer);
      await this.#goOn(check);
    };
    const choices = question.answers.map((answer) => this.#button(capital(answer), () => take(answer)));
    this.#show(question.text, ...choices, this.#button("Stop", () => this.#end(check.name, null)));
    if (choices.length) return;
    this.#nextKey(check, question.patience_s).then((key) => this.#board.run(() => take(key), this.#fault));
  }

  /** Gives the name of the next key that the board hears, or "". Other work may come between polls. */
  async #nextKey(check, patienceS) {
    const known = check.answers.filter(Boolean).length;
    const deadline = performance.now() + 1000 * patienceS;
    while (this.#check === check && this.section.isConnected && performance.now() < deadline) {
      const reply = await this.#board.run(() => this.#board.link.ask("selftest"), null);
      if (reply?.keys[known]) return reply.keys[known];
      await sleep(KEY_POLL_MS);
    }
    return "";
  }

  async #end(name, verdict) {
    this.abandon();
    await this.#board.link.ask("selftest", { stage: "end" });
    if (!verdict) return;
    const { found, advice, changes } = verdict;
    const mend = () => this.#apply(changes).then(() => this.#start(name));
    const offers = Object.keys(changes).length ? [this.#button("Change the setting, and check again", mend, "primary")] : [];
    this.#show(`${capital(name)}: ${found}. ${sentence(advice)}`, ...offers);
  }
}
