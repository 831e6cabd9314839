/** The page's own words, which are written in words.py, and numbers in the reader's language. */

import { recall, remember } from "./memory.js";

/** @type {Record<string, string>} */
let words = {};

/** @returns {"fr" | "en"} The one that was chosen here, or else the browser's. */
export function language() {
  const known = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => /fr|en/.test(tag));
  return recall("language") ?? known ?? "en";
}

/** @param {string} [chosen] */
export async function loadWords(chosen) {
  const answer = await fetch(`/api/words?lang=${chosen ?? language()}`);
  if (!answer.ok) throw new Error(`no words: ${answer.status}`);
  words = await answer.json();
  if (chosen) remember("language", chosen);
  document.documentElement.lang = language();
}

/** @param {string} name @param {Record<string, string | number>} values */
export const word = (name, values = {}) =>
  words[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));

/** Digits are grouped from here up, as in the sentences and the sheets that the device writes. */
const GROUPED = 10_000;

/** @type {Record<string, Intl.NumberFormat>} */
const formats = {};

/** @param {number} value @param {number} scale */
export function figure(value, scale = 1) {
  const [code, useGrouping] = [language(), Math.abs(value / scale) >= GROUPED];
  const key = `${code} ${useGrouping}`;
  formats[key] =
    formats[key] ?? new Intl.NumberFormat(code, { maximumFractionDigits: 6, useGrouping });
  return formats[key].format(value / scale).replace("-", "−");
}
