// A game's box score. The figures and the tables are those of `yardline report`.

import { ask } from "./connection.js";
import { asGroup, button, buttons, make, paragraph, plain } from "./dom.js";
import { showSheet } from "./sheets.js";

export const dateOf = (time) => new Date(1000 * time).toLocaleDateString(undefined, { dateStyle: "medium" });
export const open = async () => showBoxScore(await ask("box_score"));

/** `remark` and `actions` go above the figures, and are not printed. */
export function showBoxScore(box, { title = "Box score", remark, actions = [] } = {}) {
  const { report, tables } = box;
  const [lineScore, statistics, drives] = tables;
  const about = [box.title, box.time && dateOf(box.time), report.take_backs && `take-backs: ${report.take_backs}`];
  const state = box.finished ? "Final" : `${box.when}: ${box[box.ball].name} ball, ${box.situation}`;
  showSheet(
    title,
    remark,
    buttons(...actions, button("Print", () => print())),
    paragraph(about.filter(Boolean).join(" · "), "about"),
    paragraph(box.scoreline, "scoreline"),
    paragraph(state, "about"),
    ...report.warnings.map((warning) => paragraph(`Warning: ${warning}`, "warning")),
    table(lineScore),
    table(statistics),
    ...report.notes.map((note) => paragraph(note, "note")),
    drives.rows.length > 0 && table(drives, chart(report)),
    playByPlay(report.plays),
  );
}

/** A lane for each drive. The home side drives to the right. */
function chart(report) {
  const lanes = report.drives.map(({ side, start, end, result }) => {
    const [from, to] = [start, end].map((spot) => (side === "home" ? spot : 100 - spot));
    const arrow = make("span", to < from || (to === from && side === "away") ? "arrow leftward" : "arrow");
    Object.assign(arrow.style, { left: `${Math.min(from, to)}%`, width: `${Math.abs(to - from)}%`, background: report[side].colour });
    return make("div", "", plain(report[side].short), make("span", "lane", arrow), make("span", "", result));
  });
  const element = make("div", "chart", ...lanes);
  element.setAttribute("aria-hidden", "true"); // The table after it has the same drives.
  return element;
}

function playByPlay(plays) {
  const rows = plays.map(({ when, team, situation, text, score }) => [when, `${team} ${situation}`, `${text} ${score}`]);
  const shown = table({ title: "Play by play", headings: ["When", "Situation", "Play"], rows });
  return make("details", "", make("summary", "", "Every play"), shown);
}

function heading(text, scope) {
  return text === "" ? make("td", "") : Object.assign(make("th", "", plain(text)), { scope });
}

/** Draws one of the report's tables. A wide one scrolls, and so can take the focus. */
export function table({ title, headings, rows }, ...above) {
  const row = ([first, ...cells]) => make("tr", "", heading(first, "row"), ...cells.map((cell) => make("td", "", plain(cell))));
  const head = make("thead", "", make("tr", "", ...headings.map((text) => heading(text, "col"))));
  const frame = make("div", "wide", make("table", "", head, make("tbody", "", ...rows.map(row))));
  frame.tabIndex = 0;
  return make("section", title.toLowerCase().replaceAll(" ", "-"), make("h3", "", title), ...above, asGroup(title, frame));
}
