// The page's one line to the board, whether that is a simulator or runs in the page itself.

import { connect, isSaving } from "./source.js";

const latest = {}; // each part, as it was last sent
const listeners = {};
const waiting = new Map(); // the requests that have yet to be answered, by id
let lastId = 0;

/** Takes the parts that have changed. Two are not the board's state: `reply`, and `lost`. */
function receive({ reply, lost, ...parts }) {
  Object.assign(latest, parts);
  for (const [name, value] of Object.entries(parts)) listeners[name]?.forEach((listener) => listener(value));
  for (const [id, { resolve, reject }] of waiting) {
    if (lost) reject(new Error(lost));
    else if (id !== reply?.id) continue;
    else if ("error" in reply) reject(new Error(reply.error));
    else resolve(reply.value);
    waiting.delete(id);
  }
}

const transmit = connect(receive);

export { isSaving };
export const part = (name) => latest[name];

/** Calls `listener` with the part as it stands, and then whenever it changes. */
export function onPart(name, listener) {
  (listeners[name] ??= []).push(listener);
  if (name in latest) listener(latest[name]);
}

/** Settles when the board has sent its first view. */
export const ready = new Promise((resolve) => onPart("view", resolve));

/** Takes a key's name, or an object such as `{ choose: label }`. */
export function send(message) {
  transmit(typeof message === "string" ? message : JSON.stringify(message));
}

/** Gives the board's answer, or throws an Error whose message is for the user. */
export function ask(name, body = {}) {
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    send({ ask: name, id: lastId, body });
  });
}
