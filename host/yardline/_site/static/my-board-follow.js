// The network, the team and the delay; and whether the board has reached the feed.

import { button, buttons, field, input, liveLine, make, numberInput, paragraph, select, write } from "./dom.js";
import { sleep } from "./my-board-cable.js";
import { section, sentence } from "./my-board-forms.js";

const POLL_MS = 1000;
const HEADING = "Follow a team";
const DIVISIONS = { nfl: "NFL", fbs: "College: FBS", fcs: "College: FCS" };
const FEED_STATES = {
  off: "The board is following no team.",
  trying: "The board is trying to reach the feed…",
  reached: "The board has reached the feed, and needs only power from here on.",
  failed: "The board has not reached the feed, and keeps trying.",
};

function teamPicker(teams, { league, team }) {
  const picker = select([["", "No team"]], "");
  for (const [division, label] of Object.entries(DIVISIONS)) {
    const members = teams.filter(([, its]) => its === division);
    const options = members.map(([league, , code, name]) => new Option(name, `${league} ${code}`));
    picker.append(Object.assign(make("optgroup", "", ...options), { label }));
  }
  picker.value = team ? `${league} ${team}` : "";
  return picker;
}

export function followSection(board) {
  const { facts, settings, allowed } = board;
  if (!facts.can?.includes("wifi")) {
    const why = allowed.cannotFollow[facts.board] ?? "This board cannot follow a team by itself";
    return section(HEADING, paragraph(sentence(why)));
  }
  const network = select([], "");
  const typedName = input("text", { autocapitalize: "off", spellcheck: false });
  const typedField = field("Its name", typedName);
  const password = input("password", { autocomplete: "off" });
  const team = teamPicker(allowed.teams, settings);
  const delay = numberInput(settings.delay_s, allowed.ranges.delay_s);
  const [feed, fault] = [liveLine(), liveLine("alert")];
  const chosenName = () => network.value || typedName.value;

  function showChoice() {
    typedField.hidden = Boolean(network.value);
    password.placeholder = chosenName() && chosenName() === board.settings.wifi_name ? "Unchanged" : "";
  }

  function offer(names) {
    const chosen = chosenName() || board.settings.wifi_name;
    const listed = [...new Set([...names, chosen])].filter(Boolean);
    network.replaceChildren(...listed.map((name) => new Option(name, name)), new Option("Another network…", ""));
    network.value = chosen || listed[0] || "";
    showChoice();
  }

  async function search() {
    write(feed, "Looking for networks…");
    const { networks } = await board.link.ask("networks");
    offer(networks.map(([name]) => name));
    await showFeed();
  }

  /** The password cannot be read back, so an empty box leaves it, unless the network changes. */
  async function save() {
    const [league, code] = team.value ? team.value.split(" ") : [board.settings.league, ""];
    const changes = { wifi_name: chosenName(), league, team: code, delay_s: delay.valueAsNumber };
    if (password.value || chosenName() !== board.settings.wifi_name) changes.wifi_password = password.value;
    await board.configure(changes);
    password.value = "";
    showChoice();
    await showFeed();
  }

  async function showFeed() {
    const { state, text } = await board.link.ask("feed");
    write(feed, ["reached", "failed"].includes(state) ? `${FEED_STATES[state]} ${sentence(text)}` : FEED_STATES[state]);
    feed.dataset.state = state;
  }

  async function watchFeed() {
    await board.run(search, fault);
    while (form.isConnected) {
      await board.run(() => form.isConnected && showFeed(), null);
      await sleep(POLL_MS);
    }
  }

  const actions = buttons(make("button", "primary", "Save and follow"), button("Look for networks again", () => board.run(search, fault)));
  const fields = [field("Wi-Fi network (2.4 GHz)", network), typedField, field("Password", password), field("Team", team), field("Delay behind the feed, in seconds", delay)];
  const form = make("form", "", make("div", "fields", ...fields), actions);
  network.addEventListener("change", showChoice);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    board.run(save, fault);
  });
  offer([]);
  watchFeed();
  return section(HEADING, form, fault, feed);
}
