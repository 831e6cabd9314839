/**
 * Le Traqueur's grid. A square is "B3"; a slot is "B3-B4", or "C1" for that square's entrance.
 * A square is one unit wide, and A1's top left corner is at 0, 0. Left of column 1 is the outside.
 */

import { h } from "./dom.js";

export const SIDE = 6;
const ROWS = "ABCDEF";

/** @param {number} x @param {number} y */
export const squareAt = (x, y) => `${ROWS[y]}${x + 1}`;

const SQUARES = Array.from({ length: SIDE * SIDE }, (_, n) =>
  squareAt(n % SIDE, Math.floor(n / SIDE)),
);
export const ENTRANCES = SQUARES.filter((square) => square[1] === "1");

/** @param {string} square */
export const cornerOf = (square) => ({ x: Number(square[1]) - 1, y: ROWS.indexOf(square[0]) });

/** @param {string} slot */
export function endsOf(slot) {
  const { x, y } = cornerOf(slot.slice(-2));
  const isUpright = slot[0] === slot.slice(-2)[0];
  return { x1: x, y1: y, x2: isUpright ? x : x + 1, y2: isUpright ? y + 1 : y };
}

export const SLOTS = SQUARES.flatMap((square) => {
  const { x, y } = cornerOf(square);
  const left = x ? `${squareAt(x - 1, y)}-${square}` : square;
  return y ? [left, `${squareAt(x, y - 1)}-${square}`] : [left];
});

/** @param {string} name @param {string[]} slots */
export const barriers = (name, slots) =>
  slots.map((slot) => h(name, { key: slot, ...endsOf(slot) }));

/** @param {string} name @param {string} square @param {number} r */
export function dot(name, square, r = 0.11) {
  const { x, y } = cornerOf(square);
  return h(name, { key: square, cx: x + 0.5, cy: y + 0.5, r });
}

/** @param {"detective" | "fugitive"} name @param {string} square */
export function piece(name, square) {
  const { x, y } = cornerOf(square);
  return h(
    `g.piece.${name}`,
    { style: { transform: `translate(${x + 0.5}px, ${y + 0.5}px)` } },
    h("circle", { r: 0.38 }),
    h("image", {
      href: `/art/le-traqueur/${name}.svg`,
      x: -0.27,
      y: -0.27,
      width: 0.54,
      height: 0.54,
    }),
  );
}

/** @param {string} entrance @param {boolean} leaves */
export function arrow(entrance, leaves = false) {
  const transform = `translate(-.38 ${cornerOf(entrance).y + 0.5}) scale(${leaves ? -1 : 1} 1)`;
  return h("path.arrow", { key: entrance, d: "M-.17 0h.34m-.15-.15.15.15-.15.15", transform });
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} props
 * @param {...(Child | Child[])} contents
 */
export function grid(name, props, ...contents) {
  // Browsers round very small type, so the labels are drawn large and scaled down.
  const labels = [...ROWS].flatMap((row, n) => [
    h("text", { x: -42, y: 50 * n + 25 }, row),
    h("text", { x: 50 * n + 25, y: -11 }, String(n + 1)),
  ]);
  return h(
    `svg.grid.${name}`,
    { viewBox: "-1 -.45 7.1 6.55", ...props },
    h("g", { transform: "scale(.02)" }, labels),
    SQUARES.map(cornerOf).map(({ x, y }) =>
      h("rect.cell", { x: x + 0.03, y: y + 0.03, width: 0.94, height: 0.94, rx: 0.08 }),
    ),
    ...contents,
  );
}
