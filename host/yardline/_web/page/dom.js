// Small helpers for the document.

// Control characters, and those that turn the text after them round.
const UNSEEN = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export const plain = (text) => String(text).replace(UNSEEN, " ");
export const byId = (id) => document.getElementById(id);

/** Text is only ever appended as text. Children that are not there, such as `false`, are left out. */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

/** Leaves the same text alone, since a screen reader may speak every change. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** A clicked button does not take the focus, so that Enter does not press it again. */
export function onClick(button, action) {
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", action);
}

export function button(label, action, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  onClick(element, action);
  return element;
}

export const buttons = (...some) => make("div", "buttons", ...some);
export const paragraph = (text, className = "") => make("p", className, plain(text));
export const field = (label, control) => make("label", "", make("span", "", label), control);
export const input = (type, properties) => Object.assign(make("input", ""), { type, ...properties });
export const numberInput = (value, [min, max]) => input("number", { value, min, max, required: true });

/** `options` has a value and a label for each. */
export function select(options, value) {
  const element = make("select", "", ...options.map(([value, label]) => new Option(label, value)));
  element.value = value;
  return element;
}

/** A line that a screen reader speaks when it changes. */
export function liveLine(role = "status", className = role) {
  const line = make("p", className);
  line.setAttribute("role", role);
  return line;
}

/** Gives `element` a name, under which a screen reader presents all that is in it. */
export function asGroup(label, element) {
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  return element;
}

/** Saves `text` as a file on the user's device, with the day of `time` before its name. */
export function download(name, text, time) {
  const date = time ? new Date(1000 * time) : new Date();
  const day = new Date(date - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 10);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(make("a", ""), { download: `${day}-${name}`, href }).click();
}
