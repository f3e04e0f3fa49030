// Choosing a team to follow, and keeping the screen awake for a real game.

import { ask, onPart, part } from "./connection.js";
import { showDialog } from "./dialog.js";
import { button, field, input, liveLine, make, write } from "./dom.js";
import { attempt } from "./sheets.js";

const searchable = (text) => text.normalize("NFD").replace(/[^\w ]/g, "").toLowerCase().trim();
const follow = (begin, club) => attempt("Follow a team", () => begin("follow", club));
let wakeLock = null; // a promise of one

/** Lists the NFL's teams, until a few letters pick from the colleges' too. */
export async function openTeamPicker(begin) {
  const clubs = await ask("clubs");
  const search = input("search", { autocomplete: "off" });
  const [list, count] = [make("div", "clubs"), liveLine()];
  const makeClub = ({ league, code, name }) => button(name, () => follow(begin, { team: code, league }));
  const narrow = () => {
    const letters = searchable(search.value);
    const matches = ({ league, code, name }) => (letters ? ` ${searchable(`${name} ${code}`)}`.includes(` ${letters}`) : league === "nfl");
    list.replaceChildren(...clubs.filter(matches).map(makeClub));
    const found = list.children.length ? "" : "No NFL, FBS or FCS team has a name like that.";
    write(count, letters ? found : "These are the NFL's. For a college, type its first letters.");
  };
  search.addEventListener("input", narrow);
  narrow();
  const stop = part("following") ? [button(`Stop following ${part("following")}`, () => follow(begin, { team: "" }))] : [];
  showDialog("Follow a team", ...stop, field("Team", search), count, list);
}

/** An address that ends in ?team=SEA opens following that team. `&league=college` settles a shared code. */
export function followFromAddress(begin) {
  const given = new URLSearchParams(location.search);
  if (given.get("team")) follow(begin, { team: given.get("team"), league: given.get("league") ?? "" });
}

/** A browser lets go of the lock whenever the page is hidden, so it is asked for again. */
function holdScreen() {
  const isRadio = part("game")?.pieces === "" && part("view")?.asks !== "final";
  const isWanted = !document.hidden && Boolean(part("following") || isRadio);
  if (isWanted && !wakeLock) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => (wakeLock = null));
  } else if (!isWanted && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

for (const name of ["following", "game", "view"]) onPart(name, holdScreen);
document.addEventListener("visibilitychange", holdScreen);
addEventListener("click", holdScreen); // Safari may refuse until the page has been touched.
