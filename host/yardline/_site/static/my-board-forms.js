// The headings and sentences of the forms of "My board".

import { make } from "./dom.js";

export const section = (heading, ...children) => make("section", "", make("h3", "", heading), ...children);

export const capital = (text) => text.replace(/^./, (letter) => letter.toUpperCase());
export const sentence = (text) => capital(text).replace(/[^.?…]$/, "$&.");
