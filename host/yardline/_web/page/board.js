// Puts the page together, and draws what its two faces share. It knows no football.

import "./afterwards.js";
import "./menu.js";
import "./scoreboard.js";
import "./welcome.js";
import { tellAttention } from "./attention.js";
import { letBallBePlaced } from "./ball.js";
import { onPart, part, ready, send } from "./connection.js";
import { byId, make, onClick, write } from "./dom.js";
import { Field } from "./field.js";
import { Keypad } from "./keypad.js";
import { notify } from "./notice.js";
import { sound } from "./piezo.js";
import { prefer, preferences } from "./preferences.js";
import { KeptList, makePlay, makeTurned } from "./story.js";
import { takesKey } from "./touch.js";

const field = new Field(byId("field"));
const keypad = new Keypad(byId("keypad"), send);
const plays = new KeptList(byId("plays"), makePlay);
const turned = new KeptList(byId("turned"), makeTurned);
let lastSpeech;

const drawers = {
  strip: (leds) => field.light(leds),
  keys(names) {
    keypad.lay(names);
    document.body.classList.toggle("watching", !names.length);
    showFace();
  },
  digits: (digits) => keypad.label({ digits }),
  captions: (captions) => keypad.label({ captions }),
  letters: (letters) => keypad.label({ letters }),
  screen({ rows, double }) {
    const isDouble = (at) => at >= 0 && Boolean((double >> at) & 1);
    const shown = [...rows.keys()].filter((at) => !isDouble(at - 1));
    const lines = byId("screen").children;
    while (lines.length < shown.length) byId("screen").append(make("div", ""));
    while (lines.length > shown.length) byId("screen").lastChild.remove();
    shown.forEach((at, line) => {
      write(lines[line], rows[at]);
      lines[line].classList.toggle("double", isDouble(at));
    });
    document.body.classList.remove("loading");
  },
  game(game) {
    field.name(game?.ends ?? []);
    write(byId("title"), game?.title ?? "");
    plays.show([...(game?.plays ?? [])].reverse());
    turned.show(game?.turned ?? []);
    document.body.dataset.pieces = game?.pieces ?? "";
    document.body.classList.toggle("playing", Boolean(game));
  },
  offer(offer) {
    byId("offer").hidden = !offer;
    document.body.classList.toggle("offering", Boolean(offer));
    write(byId("offer"), offer?.label ?? "");
  },
  speech: (speech) => speak("keypad", speech),
  touch_speech: (speech) => speak("touch", speech),
  tone: sound,
  status: (text) => write(byId("status"), text),
  notice: (text) => notify("board", text),
};

/** The same words are not said again after a reconnection. */
function speak(face, [count, text]) {
  if (face !== document.body.dataset.face || count + text === lastSpeech) return;
  byId("spoken").replaceChildren(make("p", "", text));
  lastSpeech = count + text;
}

/** A mirror of a real board has no keys and no view, so it shows the hardware. */
function showFace() {
  const isKeypad = preferences.face === "keypad" || part("keys")?.length === 0;
  document.body.dataset.face = isKeypad ? "keypad" : "touch";
  byId("change-face").setAttribute("aria-pressed", isKeypad);
  field.showStrip(isKeypad);
}

const openLink = () => location.hash && import("./share.js").then((share) => share.openLink());

showFace();
letBallBePlaced(field);
for (const [name, draw] of Object.entries(drawers)) onPart(name, draw);
onClick(byId("offer"), () => send(part("offer").key));
onClick(byId("change-face"), () => {
  prefer({ face: preferences.face === "keypad" ? "touch" : "keypad" });
  showFace();
  tellAttention();
});
addEventListener("keydown", (event) => takesKey(event) || keypad.type(event));
addEventListener("hashchange", openLink);
ready.then(openLink);
