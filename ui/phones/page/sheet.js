/** A score sheet, for any game: a column for each player or team, and the lines it is given. */

import { h } from "./dom.js";
import { badge } from "./marks.js";

/** Up to this size, the TV gives a long name two lines rather than shorten it. */
const ROOMY = { columns: 6, lines: 13 };
/** In letters: a small phone's width, and the narrowest column that a name can be told in. */
const PHONE = { width: 36, column: 6 };
/** In letters. On a phone, a longer label takes two lines. */
const LONG_LABEL = 12;

/**
 * In letters, for the style sheet to size the type by.
 * @param {string[]} texts
 */
const longest = (texts) => Math.max(1, ...texts.map((text) => text.length));

/**
 * A phone never scrolls sideways: columns that do not fit go on in a further sheet, below.
 * @param {Scene} scene
 * @param {ScoreSheet} whole
 */
export function stackedSheets(scene, whole) {
  const { columns, lines } = whole;
  const label = Math.min(LONG_LABEL, longest(lines.map(({ label }) => label)));
  const texts = lines.flatMap(({ cells }) => cells.flatMap(({ text, note }) => [text, note]));
  const column = Math.max(PHONE.column, longest(texts) + 2);
  const fitting = Math.max(1, Math.floor((PHONE.width - label) / column));
  const count = Math.ceil(columns.length / fitting);
  const isOwn = ownColumns(scene, whole);
  const order = [...columns.keys()].sort((a, b) => Number(isOwn[b]) - Number(isOwn[a]));
  /** @param {number} n */
  const start = (n) => Math.ceil((n * columns.length) / count);
  const parts = Array.from({ length: count }, (_, n) => order.slice(start(n), start(n + 1)));
  return h(
    "div.sheets",
    { style: { "--heading": label } },
    parts.map((part) => sheet(scene, whole, part)),
  );
}

/** @param {Scene} scene @param {ScoreSheet} whole */
const ownColumns = ({ viewer }, { columns }) =>
  columns.map((seats) => viewer !== null && seats.includes(viewer));

/** @param {Scene} scene @param {ScoreSheet} whole @param {number[]} order The columns to show. */
export function sheet(scene, whole, order = [...whole.columns.keys()]) {
  const [{ people, remarks }, { columns, lines }] = [scene, whole];
  const isOwn = ownColumns(scene, whole);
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
    order.some((n) => standing[n]) &&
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
    "--columns": order.length,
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
