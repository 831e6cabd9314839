/** Icons, and the colour, shape and name by which a seat is always shown. */

import { h } from "./dom.js";

/** @type {Record<string, string>} Drawn, since some phones would turn a glyph into an emoji. */
const SHAPES = {
  triangle: "M12 2 23 21H1z",
  circle: "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0",
  square: "M3 3h18v18H3z",
  diamond: "m12 1 11 11-11 11L1 12z",
  star: "m12 1 3.1 7.6 8.2.6-6.3 5.3 2 8-7-4.3-7 4.3 2-8L.7 9.2l8.2-.6z",
  heart: "M12 22C-8 8 7-4 12 7c5-11 20 1 0 15z",
  moon: "M19 3a10.5 10.5 0 1 0 0 18A9.2 9.2 0 0 1 19 3z",
  club: "M8 9.5a5 5 0 1 1 8 0 5 5 0 1 1-3 7.5l2 6H9l2-6a5 5 0 1 1-3-7.5z",
  flower:
    "M8.5 7.2a4.2 4.2 0 1 1 7 0 4.2 4.2 0 1 1 2.2 6.7A4.2 4.2 0 1 1 12 18" +
    "a4.2 4.2 0 1 1-5.7-4.1 4.2 4.2 0 1 1 2.2-6.7zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  hexagon: "m12 1 9.5 5.5v11L12 23l-9.5-5.5v-11z",
};

const ICONS = {
  back: "M20 12H5m6-7-7 7 7 7",
  check: "m4 13 5 5L20 7",
  close: "M6 6l12 12M18 6 6 18",
  down: "M12 4v15m-7-6 7 7 7-7",
  erase: "M9 5h13v14H9l-7-7zm3 4 6 6m0-6-6 6",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M9 5v14m6-14v14",
  timer: "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18",
};

/** @param {string} name @param {string} path */
const glyph = (name, path) =>
  h(name, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));

/** @param {keyof ICONS} name */
export const icon = (name) => glyph("svg.icon", ICONS[name]);

/** @param {keyof ICONS} name @param {string} label @param {() => void} onclick */
export const iconButton = (name, label, onclick) =>
  h("button.square", { key: name, "aria-label": label, onclick }, icon(name));

/**
 * The style that gives `--seat` this person's colour.
 * @param {Person} person
 */
export const inked = (person) => ({ "--seat": `var(--${person.colour})` });

/** @param {Person} person */
export const badge = (person) =>
  h(
    "span.badge",
    { style: inked(person) },
    glyph("svg.shape", SHAPES[person.shape]),
    h("bdi", {}, person.name),
  );

/**
 * One of the touchscreen's white drawings, in the colour of the text.
 * @param {string} name
 */
export const art = (name) => h("span.art", { style: { "--art": `url(/art/${name}.svg)` } });
