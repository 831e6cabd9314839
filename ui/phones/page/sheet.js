/** A score sheet, for any game: a column for each player or team, and the lines it is given. */

import { h } from "./dom.js";
import { badge } from "./marks.js";

/** @param {Scene} scene @param {ScoreSheet} sheet */
export function sheet({ people, viewer }, { columns, lines }) {
  // A phone shows only a few columns at once, so its own comes first.
  const isOwn = columns.map((seats) => viewer !== null && seats.includes(viewer));
  const order = [...columns.keys()].sort((a, b) => Number(isOwn[b]) - Number(isOwn[a]));
  const heads = order.map((n) =>
    h(
      "th",
      { scope: "col", is: { own: isOwn[n] } },
      columns[n].map((seat) => badge(people[seat])),
    ),
  );
  /** @param {ScoreSheet["lines"][0]} line */
  const row = ({ label, cells, is_total }) =>
    h(
      "tr",
      { is: { total: is_total } },
      h("th", { scope: "row" }, label),
      order.map((n) =>
        h(
          "td",
          { is: { own: isOwn[n] } },
          cells[n]?.text,
          cells[n]?.note && h("small", {}, cells[n].note),
        ),
      ),
    );
  return h(
    "div.sheet",
    { style: { "--columns": columns.length, "--lines": lines.length } },
    h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, lines.map(row))),
  );
}
