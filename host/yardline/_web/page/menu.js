// The page's own menu, its help, and the buttons that open other sheets.

import { ask, onPart, part, send } from "./connection.js";
import { closeDialog, showDialog } from "./dialog.js";
import { byId, download, onClick, write } from "./dom.js";
import { prefer, preferences } from "./preferences.js";
import { attempt } from "./sheets.js";

function helpTopic() {
  const [asks, game] = [part("view")?.asks, part("game")];
  if (asks === "final" && part("following") && game?.is_followed) return "follow";
  return ["follow", "hosted"].includes(asks) ? asks : game?.kind;
}

/** The help opens at the game being played, and tells of the face that is showing. */
function openHelp() {
  const topic = helpTopic();
  for (const section of byId("help").querySelectorAll("details, [data-face]")) {
    const { topics, face = document.body.dataset.face } = section.dataset;
    section.open = Boolean(topics?.split(" ").includes(topic ?? "start"));
    section.hidden = face !== document.body.dataset.face || Boolean(topic && topics && !section.open);
  }
  showDialog("How to play", byId("help"));
}

function openMenu() {
  for (const each of document.querySelectorAll("#open-teams, #open-plays, #menu [data-saves-log]")) {
    each.hidden = !part("game");
  }
  byId("open-board-menu").hidden = !part("view")?.more.includes("Menu");
  showDialog("Menu", byId("menu"));
}

function openPlays() {
  const plays = byId("plays").cloneNode(true);
  plays.removeAttribute("id");
  showDialog("Play by play", plays);
}

async function saveLog() {
  const { name, text } = await ask("log");
  download(name, text);
}

onClick(byId("open-menu"), openMenu);
onClick(byId("open-help"), openHelp);
onClick(byId("open-plays"), openPlays);
onClick(byId("open-board-menu"), () => {
  closeDialog();
  send({ choose: "Menu" });
});
for (const saver of document.querySelectorAll("[data-saves-log]")) {
  onClick(saver, () => attempt("The log was not saved", saveLog));
}
for (const opener of document.querySelectorAll("[data-opens]")) {
  onClick(opener, () => attempt(opener.textContent, async () => (await import(opener.dataset.opens)).open()));
}
addEventListener("keydown", ({ key, target }) => key === "?" && !target.closest("input, dialog") && openHelp());

onClick(byId("sound"), () => send({ sound: !part("sound") }));
onPart("sound", (isOn) => {
  byId("sound").setAttribute("aria-pressed", isOn);
  write(byId("sound-state"), isOn ? "on" : "off");
});

byId("pace").value = preferences.pace;
byId("pace").addEventListener("change", ({ target }) => {
  prefer({ pace: target.value });
  send({ pace: target.value });
});
onPart("connected", () => send({ pace: preferences.pace }));
