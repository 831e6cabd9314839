/** The page's own keys for numbers and sums such as 3+8: a phone's digit keyboard has no signs. */

import { h } from "./dom.js";
import { icon } from "./marks.js";
import { figure, word } from "./words.js";

const LONGEST = 60;
const ERASE = "⌫";

/**
 * The sum of what was typed, in the action's own units.
 * @param {string} typed
 * @param {number} scale
 */
export function total(typed, scale) {
  const terms = typed
    .replace(/−/g, "-")
    .replace(/,/g, ".")
    .match(/-?\d+(\.\d+)?/g);
  return terms && Math.round(scale * terms.reduce((sum, term) => sum + Number(term), 0));
}

/** @param {string} typed @param {string} key */
export function pressed(typed, key) {
  if (key === ERASE) return typed.slice(0, -1);
  if (typed.length >= LONGEST) return typed;
  if (/\d/.test(key)) return typed.replace(/(^|[+−])0$/, "$1") + key;
  if (/[+−]/.test(key)) return typed.replace(/[+−.,]$/, "") + key;
  return /[.,]\d*$/.test(typed) ? typed : typed + (/\d$/.test(typed) ? key : `0${key}`);
}

/**
 * @param {(key: string) => void} press
 * @param {boolean} hasPoint
 * @param {(() => void) | undefined} next Moves on to the following number, if there is one.
 */
export function keypad(press, hasPoint, next) {
  /** @param {string} key */
  const button = (key) => h("button.key", { key, onclick: () => press(key) }, key);
  const erase = {
    "aria-label": word("erase"),
    is: { tall: !hasPoint },
    onclick: () => press(ERASE),
  };
  return h(
    "div.keypad",
    {},
    [..."789−"].map(button),
    h("button.key", erase, icon("erase")),
    [..."456+"].map(button),
    hasPoint && button(figure(0.5)[1]),
    [..."123"].map(button),
    h("button.key", { is: { wide: !next }, onclick: () => press("0") }, "0"),
    next && h("button.key.next", { "aria-label": word("next"), onclick: next }, icon("down")),
  );
}
