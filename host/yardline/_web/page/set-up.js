// The forms that set a game up and name its teams.

import { ask } from "./connection.js";
import { showDialog } from "./dialog.js";
import { asGroup, button, field, input, liveLine, make, numberInput, select, write } from "./dom.js";

const OPPONENTS = { random: "The rookie (easy)", basic: "The fan (fair)", coach: "The coach (hard)", human: "A friend" };
const RULES = { nfl: "NFL", college: "College", highschool: "High school", 1926: "1926" };
const TIMINGS = { announcer: "When I say so", plays: "After so many plays", minutes: "After so many minutes" };
const TOSSES = { board: "The board tosses", home: "The home team won it", away: "The visitors won it" };

const labelled = (text, name, control) => field(text, Object.assign(control, { name }));
const tickBox = (text, name, checked) => make("label", "tick", input("checkbox", { name, checked }), text);

/** A team that has played before is one tap away, with its colour. */
function teamFields({ teams, earlier_teams }) {
  return ["Home team", "Visiting team"].map((title, side) => {
    const name = input("text", { value: teams[side].name, required: true, maxLength: 23, autocomplete: "off" });
    const colour = input("color", { name: `colour${side}`, value: teams[side].colour });
    colour.setAttribute("aria-label", `${title}'s colour`);
    name.addEventListener("focus", () => name.select());
    const earlier = make("div", "earlier", ...earlier_teams.map((team) => {
      const again = button(team.name, () => ([name.value, colour.value] = [team.name, team.colour]));
      again.style.borderLeftColor = team.colour;
      return again;
    }));
    const about = `Earlier teams, for the ${title.toLowerCase()}`;
    return make("div", "team-fields", labelled(title, `name${side}`, name), colour, asGroup(about, earlier));
  });
}

/** Shows a form. `submit` takes its values by name; an error that it throws is shown in the form. */
function showForm(title, action, fields, submit) {
  const problem = liveLine("alert", "problem");
  const form = make("form", "", ...fields, make("div", "submit", problem, make("button", "primary", action)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const valueOf = ({ type, checked, value }) => (type === "checkbox" ? checked : type === "number" ? Number(value) : value);
    const values = Object.fromEntries([...form.elements].filter(({ name }) => name).map((each) => [each.name, valueOf(each)]));
    values.teams = [0, 1].map((side) => ({ name: values[`name${side}`], colour: values[`colour${side}`] }));
    submit(values).catch((error) => write(problem, error.message));
  });
  showDialog(title, form);
}

export async function openTableSetUp(begin) {
  const usual = await ask("usual");
  const decks = usual.decks.map(({ title, name }) => [name, title]);
  const rest = make("details", "", make("summary", "", "More options"),
    tickBox("We turn our own cards, or throw our own dice", "real_cards", usual.real_cards),
    labelled("The toss", "toss", select(Object.entries(TOSSES), "board")),
    labelled("Players a side", "team_size", numberInput(1, [1, 11])),
    tickBox("A move may be taken back", "take_backs", usual.take_backs));
  rest.open = usual.real_cards;
  const fields = [
    labelled("Game", "deck", select(decks, usual.deck)),
    labelled("Against", "against", select(Object.entries(OPPONENTS), usual.against)),
    ...teamFields(usual),
    rest,
  ];
  showForm("Set up a game", "Start", fields, (values) => begin("start", values));
}

export async function openRadioSetUp(begin) {
  const usual = await ask("usual");
  const fields = [
    ...teamFields(usual),
    tickBox("The game is already under way", "is_late", false),
    labelled("Rules", "rules", select(Object.entries(RULES), usual.rules)),
    labelled("Season", "season", numberInput(usual.season, [1920, 2200])),
    make("details", "", make("summary", "", "Keep the field for a game of your own"),
      labelled("A quarter ends", "timing", select(Object.entries(TIMINGS), "announcer")),
      labelled("So many", "length", numberInput(15, [1, 99]))),
  ];
  showForm("Keep a radio game", "Start", fields, (values) => begin("start radio", values));
}

export async function openTeams(begin) {
  const usual = await ask("usual");
  const fields = teamFields({ ...usual, teams: usual.teams_on_the_board });
  showForm("Name the teams", "Save", fields, (values) => begin("rename", values));
}
