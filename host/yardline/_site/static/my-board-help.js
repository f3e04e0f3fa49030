// What to do when the page cannot reach a board, or finds no MicroPython on it.

import { make, paragraph } from "./dom.js";

const PICO_MAKER = 0x2e8a;
const S3_MAKER = 0x303a; // Espressif's own USB, which a classic ESP32 lacks

const link = (text, href) => Object.assign(make("a", "", text), { href, target: "_blank", rel: "noreferrer" });
const download = (text, board) => link(text, `https://micropython.org/download/${board}/`);
const steps = (...items) => make("ol", "", ...items.map((item) => make("li", "", ...item)));

function picoSteps() {
  return steps(
    [
      "Download the newest .uf2 file for your board: ",
      ...[download("Pico 2 W", "RPI_PICO2_W"), ", ", download("Pico 2", "RPI_PICO2"), ", "],
      ...[download("Pico W", "RPI_PICO_W"), " or ", download("Pico", "RPI_PICO"), "."],
    ],
    ["Unplug the board. Hold BOOTSEL, its white button, while you plug it in again. A drive appears."],
    ["Drag the file onto that drive. When the drive goes away, press Connect."],
  );
}

function esp32Steps(name, build, address, isUpdate) {
  const flasher = link("Espressif's flashing page", "https://espressif.github.io/esptool-js/");
  return steps(
    ["Download the newest .bin file for the ", download(name, build), "."],
    ["Open ", flasher, " and connect the board there. Hold its Boot button if that fails."],
    [isUpdate ? "Do not erase the flash, which holds any games and settings." : "Press Erase Flash."],
    [`Add the file with the flash address ${address}, and press Program.`],
    ["Close that page, unplug the board and plug it in again, and press Connect here."],
  );
}

const GUIDES = {
  Pico: picoSteps,
  "ESP32-S3": (isUpdate) => esp32Steps("ESP32-S3", "ESP32_GENERIC_S3", "0x0", isUpdate),
  "classic ESP32": (isUpdate) => esp32Steps("classic ESP32", "ESP32_GENERIC", "0x1000", isUpdate),
};

/** Gives the chips that a board may have, from its USB maker and from whatever it has said. */
export function likelyChips(maker, said) {
  if (maker === PICO_MAKER || /Pico|RP2\d{3}|^rp2/.test(said)) return ["Pico"];
  if (maker === S3_MAKER || /esp32-?s3/i.test(said)) return ["ESP32-S3"];
  if (/ets [A-Z][a-z]{2} |ESP32/.test(said)) return ["classic ESP32"];
  return maker ? ["ESP32-S3", "classic ESP32"] : Object.keys(GUIDES);
}

export function microPythonHelp(chips, isUpdate = false) {
  return chips.map((chip) => {
    const summary = make("summary", "", `Put MicroPython on ${chip[0] === "E" ? "an" : "a"} ${chip}`);
    return Object.assign(make("details", "", summary, GUIDES[chip](isUpdate)), { open: chips.length === 1 });
  });
}

export function missingPortHelp() {
  return [
    make("h3", "", "If the board is not in the list"),
    paragraph("Some USB cables only charge, so try another. A new Pico is listed only once it has MicroPython. An ESP32 may need its CP210x or CH340 driver."),
    ...microPythonHelp(Object.keys(GUIDES)),
  ];
}

export function noSerialHelp() {
  const commands = [
    "pip install .",
    "yardline install",
    "yardline config wifi_name=NAME wifi_password",
    "yardline config team=SEA",
    "yardline doctor --check strip",
    "yardline log --once",
  ];
  const cure = isSecureContext ? "Open this page in Chrome or Edge on a computer." : "Open this page by https, in Chrome or Edge on a computer.";
  return [
    paragraph(`This browser cannot reach a board, since it has no Web Serial. ${cure}`),
    paragraph("With Python, in the folder of Yardline's source, these commands do the same. They install, set the network and the team, check the strip, and get the games."),
    make("pre", "", commands.join("\n")),
  ];
}
