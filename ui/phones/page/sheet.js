/** A score sheet, for any game: a column for each player or team, and the lines it is given. */

import { h } from "./dom.js";
import { badge } from "./marks.js";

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
  return h(
    "div.sheet",
    {
      style: {
        "--columns": columns.length,
        "--lines": lines.length,
        "--letters": Math.max(...lines.map(({ label }) => label.length)),
      },
    },
    h(
      "table",
      {},
      h("thead", {}, names, lines.slice(cut).map(row), said),
      h("tbody", {}, lines.slice(0, cut).map(row)),
    ),
  );
}
