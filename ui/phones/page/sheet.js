/** A score sheet, for any game: a column for each player or team, and the lines it is given. */

import { h } from "./dom.js";
import { badge } from "./marks.js";

/** Up to this size, the TV gives a long name two lines rather than shorten it. */
const ROOMY = { columns: 6, lines: 13 };

/**
 * In letters, for the style sheet to size the type by.
 * @param {string[]} texts
 */
const longest = (texts) => Math.max(1, ...texts.map((text) => text.length));

/** @param {Scene} scene @param {ScoreSheet} sheet */
export function sheet({ people, viewer, remarks }, { columns, lines }) {
  // A phone shows only a few columns at once, so its own comes first.
  const isOwn = columns.map((seats) => viewer !== null && seats.includes(viewer));
  const order = [...columns.keys()].sort((a, b) => Number(isOwn[b]) - Number(isOwn[a]));
  /** @param {string} name @param {(column: number) => Child[]} contents */
  const cells = (name, contents) =>
    order.map((n) => h(name, { is: { own: isOwn[n] } }, contents(n)));
  /** @param {ScoreSheet["lines"][0]} line */
  const row = (line) =>
    h(
      "tr",
      { is: { total: line.is_total } },
      h("th", { scope: "row" }, line.label),
      cells("td", (n) => [
        line.cells[n].text,
        line.cells[n].note && h("small", {}, line.cells[n].note),
      ]),
    );
  const names = h(
    "tr",
    {},
    h("td"),
    cells("th", (n) => columns[n].map((seat) => badge(people[seat]))),
  );
  const standing = columns.map(([seat]) => remarks[seat]);
  const said =
    standing.some(Boolean) &&
    h(
      "tr.remarks",
      {},
      h("td"),
      cells("td", (n) => [h("small", {}, standing[n])]),
    );
  // The grand total goes under the names, where it stays in view.
  const cut = lines[lines.length - 1]?.is_total ? -1 : lines.length;
  const [entries, totals] = [lines.slice(0, cut), lines.slice(cut)];
  const isRoomy = columns.length <= ROOMY.columns && lines.length <= ROOMY.lines;
  const style = {
    "--columns": columns.length,
    "--lines": lines.length,
    "--label": longest(lines.map(({ label }) => label)),
    "--name": longest(people.flatMap(({ name }) => (isRoomy ? name.split(/[ -]/) : name))),
    "--cell": longest(entries.flatMap(({ cells }) => cells.map(({ text, note }) => text + note))),
    "--total": longest(totals.flatMap(({ cells }) => cells.map(({ text }) => text))),
  };
  return h(
    "div.sheet",
    { style, is: { roomy: isRoomy } },
    h("table", {}, h("thead", {}, names, totals.map(row), said), h("tbody", {}, entries.map(row))),
  );
}
