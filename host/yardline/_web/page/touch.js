// The board's view: the story, the question, and the choices as buttons.

import { tellAttention } from "./attention.js";
import { onPart, part, send } from "./connection.js";
import { button, byId, make, write } from "./dom.js";

const DOUBLE_TAP_MS = 450;
const REFUSAL_MS = 4000;
const STORY_SIZES = [1, 0.92, 0.85, 0.78];
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const [controls, choices, more, entry] = ["controls", "choices", "more", "entry"].map(byId);
const pager = button("More…", () => layOut(nextPage), "pager");
let nextPage = 0; // the first choice that there was no room for
let steadying, refusing;
let waiting = "";

/** A screen reader that is on a button is spared the news, which it would give at every play. */
function markSteadying(isBusy) {
  for (const group of [controls, byId("welcome")]) {
    group.classList.toggle("steadying", isBusy);
    group.setAttribute("aria-disabled", isBusy && !document.activeElement.matches("#controls button"));
  }
}

/** For a moment after a tap, or after the choices change under a finger, they take no other. */
export function steady() {
  markSteadying(true);
  clearTimeout(steadying);
  steadying = setTimeout(markSteadying, DOUBLE_TAP_MS, false);
}

export const isSteady = () => !controls.classList.contains("steadying");

/** A step of the ball is meant to be repeated. */
function choose(label) {
  if (!isSteady()) return;
  const isRepeatable = part("view").repeatable.includes(label);
  send({ choose: label });
  if (!isRepeatable) steady();
}

/** A button whose label stays is kept, and with it the focus. Returns true if any changed. */
function showButtons(group, labels) {
  const old = [...group.children].filter((child) => child.dataset.label);
  if (JSON.stringify(labels) === JSON.stringify(old.map((child) => child.dataset.label))) return false;
  const hadFocus = group.contains(document.activeElement);
  const buttons = labels.map((label) => old.find((child) => child.dataset.label === label) ?? makeChoice(label));
  for (const child of old) if (!buttons.includes(child)) child.remove();
  buttons.forEach((each, at) => group.children[at] === each || group.insertBefore(each, group.children[at]));
  if (hadFocus && !group.contains(document.activeElement)) (choices.firstChild ?? byId("prompt")).focus();
  return true;
}

/** What follows a colon says what would come of the choice, and is set smaller. */
function makeChoice(label) {
  const [, name, outcome] = label.match(/^((?:Accept|Decline).*?: )(.+)$/) ?? [, label];
  const choice = button(label === "Menu" ? "Clock and score" : name, () => choose(label));
  if (outcome) choice.append(make("small", "", outcome));
  choice.dataset.label = label;
  return choice;
}

/** Shows as many choices as there is room for, from `first` on, and fits the story to what is left. */
function layOut(first = 0) {
  const buttons = [...choices.children];
  const spills = () => choices.scrollHeight > choices.clientHeight + 1;
  buttons.forEach((each, at) => (each.hidden = at < first));
  if (first || spills()) more.append(pager);
  else pager.remove();
  let end = buttons.length;
  while (end > first + 1 && spills()) buttons[--end].hidden = true;
  nextPage = end % buttons.length || 0;
  const story = byId("story");
  for (const size of STORY_SIZES) {
    story.firstChild.style.fontSize = `${size}em`;
    if (story.scrollHeight <= story.clientHeight) break;
  }
}

function showEntry(wanted) {
  const [input] = entry.elements;
  const isNew = entry.hidden;
  entry.hidden = !["name", "number"].includes(wanted?.kind);
  byId("digits").hidden = wanted?.kind !== "digits";
  if (entry.hidden) return;
  const isName = wanted.kind === "name";
  Object.assign(input, { type: isName ? "text" : "number", min: wanted.least, max: wanted.most, maxLength: 23 });
  input.value = wanted.value;
  if (isNew) input.select();
}

/** The page has a menu of its own, so the board's matters only to someone who keeps a game. */
const isShown = (view, label) => label !== "Menu" || view.asks === "play";

function draw(view = part("view")) {
  const isOver = view.asks === "final";
  const isWaiting = Boolean(waiting) && !isOver;
  document.body.dataset.asks = view.asks;
  write(byId("story").firstChild, view.asks === "name" ? "" : view.story); // which spells it out
  write(byId("prompt"), isWaiting ? waiting : view.prompt);
  byId("prompt").classList.remove("refusal");
  showEntry(isWaiting ? null : view.wanted);
  const shown = (labels) => (isWaiting ? [] : labels.filter((label) => isShown(view, label)));
  const hasChanged = showButtons(choices, isOver || !entry.hidden ? [] : shown(view.choices));
  showButtons(more, shown(view.more));
  for (const choice of choices.children) choice.classList.toggle("advised", choice.dataset.label === view.advised);
  const longest = Math.max(0, ...view.choices.map((label) => label.length));
  choices.dataset.labels = choices.querySelector("small") ? "long" : longest > 12 ? "medium" : longest > 6 ? "short" : "tiny";
  byId("afterwards").hidden = !isOver;
  byId("rematch").hidden = !part("game")?.pieces;
  byId("waiting").hidden = !waiting;
  if (isOver && document.activeElement === byId("prompt")) byId("rematch").focus();
  if (hasChanged && choices.offsetParent && !view.wanted?.typed && byId("digits").hidden) steady();
  layOut();
}

/** Shows `text`, and the buttons of a game by turns, in place of the choices. An empty one ends that. */
export function setWaiting(text) {
  if (text === waiting) return;
  waiting = text;
  if (part("view")) draw();
  tellAttention();
}

/** Returns true for a key that this face has dealt with, or that must not reach the board. */
export function takesKey(event) {
  const { key, target } = event;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (document.body.dataset.face !== "touch" || isShortcut || target.closest("input, dialog")) return false;
  markSteadying(false); // Nobody presses a key twice by accident.
  const group = document.body.matches(".welcoming") ? byId("welcome") : controls;
  const shown = [...group.querySelectorAll("button")].filter((each) => each.offsetParent);
  const at = shown.indexOf(target);
  const wanted = part("view")?.wanted;
  const isTyping = ["digits", "mark"].includes(wanted?.kind);
  if (key === "Enter" && event.repeat) event.preventDefault();
  else if (key in ARROWS && !target.closest("#plays, #story")) shown.at((at + ARROWS[key]) % shown.length)?.focus();
  else if (["Enter", " "].includes(key) && !target.closest("button") && !wanted?.typed) {
    event.preventDefault();
    shown[0]?.focus();
  } else if (/^\d$/.test(key) && !isTyping) {
    if (!event.repeat) shown.filter((each) => each.parentNode === choices)[key - 1]?.click();
  } else return group !== controls || Boolean(waiting);
  return true;
}

byId("digits").append(...[..."1234567890"].map((typed) => button(typed, () => send({ typed }))));
entry.addEventListener("submit", (event) => {
  event.preventDefault();
  const [{ type, value }] = entry.elements;
  send(type === "text" ? { name: value } : { number: Number(value) });
});
byId("dialog").addEventListener("close", steady);
onPart("view", draw);
onPart("refusal", (refusal) => {
  if (!refusal) return;
  write(byId("prompt"), refusal.text);
  byId("prompt").classList.add("refusal");
  layOut();
  clearTimeout(refusing);
  refusing = setTimeout(draw, REFUSAL_MS);
});
new ResizeObserver(() => layOut()).observe(byId("pitch"));
addEventListener("resize", () => layOut());
