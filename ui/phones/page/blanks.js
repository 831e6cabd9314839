/** A control for each kind of blank. It is given its value, and a way to change it. */

import { h } from "./dom.js";
import { badge, icon } from "./marks.js";
import { figure, word } from "./words.js";

const CHIPS = 7;
/** Up to here, tapping a number and then plus is as quick as typing it. */
const MOST_COUNTED = 30;

/** @param {Child} label @param {boolean} isChosen @param {() => void} onclick */
export const chip = (label, isChosen, onclick) =>
  h("button.chip", { "aria-pressed": isChosen, onclick }, label);

/** @param {string} label @param {...(Child | Child[])} controls */
const group = (label, ...controls) =>
  h("div.blank", { role: "group", "aria-label": label }, h("h3", {}, label), ...controls);

/**
 * @param {string} name For a screen reader.
 * @param {Child} value
 * @param {(() => void) | false} less
 * @param {(() => void) | false} more
 */
export function stepper(name, value, less, more) {
  /** @param {string} sign @param {(() => void) | false} onclick */
  const button = (sign, onclick) =>
    h(
      "button.square",
      { key: sign, "aria-label": `${name} ${sign}`, disabled: !onclick, onclick },
      sign,
    );
  return h("div.stepper", {}, button("−", less), value, button("+", more));
}

/**
 * It is small enough for a row of buttons.
 * @param {NumberBlank} blank
 */
export const isCounted = ({ least, most, step, scale, is_typed }) =>
  scale === 1 &&
  ((most - least) / step < CHIPS ||
    (!is_typed && least >= 0 && step === 1 && most - least <= MOST_COUNTED));

/** @param {NumberBlank} blank @param {number | null} value @param {(value: number) => void} set */
export function counted({ label, least, most, step }, value, set) {
  const all = Math.floor((most - least) / step) + 1;
  const values = Array.from({ length: all > CHIPS ? CHIPS - 1 : all }, (_, n) => least + n * step);
  const last = values[values.length - 1];
  const above = Math.max(last, value ?? last);
  const more = () => set(Math.min(most, above + step));
  return group(
    label,
    h(
      "div.chips.even",
      {},
      values.map((each) => chip(figure(each), each === value, () => set(each))),
      all > CHIPS && chip(above > last ? `${above}+` : "+", above > last, more),
    ),
  );
}

/**
 * @param {Several} blank
 * @param {number[]} chosen
 * @param {(chosen: number[]) => void} set
 * @param {Person[]} people
 */
export function shares({ label, values, most, are_seats }, chosen, set, people) {
  const rows = Object.entries(values).map(([key, name]) => {
    const value = Number(key);
    const count = chosen.filter((each) => each === value).length;
    const less = () => set(without(chosen, chosen.indexOf(value)));
    const more = () => set([...chosen, value]);
    const shown = h("output", { is: { none: !count } }, String(count));
    return h(
      "div.line",
      { key },
      are_seats ? badge(people[value]) : h("span", {}, name),
      stepper(`${label}, ${name}`, shown, count > 0 && less, chosen.length < most && more),
    );
  });
  return h(
    "div.blank",
    { role: "group", "aria-label": label },
    h("h3", {}, label, h("span", {}, word("count", { chosen: chosen.length, most }))),
    rows,
  );
}

/**
 * A tap on a value adds it to the list, and a tap in the list takes it back.
 * @param {Several} blank
 * @param {number[]} chosen
 * @param {(chosen: number[]) => void} set
 */
export function list({ label, values, most }, chosen, set) {
  /** @param {[string, string]} entry */
  const adding = ([value, name]) =>
    h(
      "button.chip",
      { disabled: chosen.length >= most, onclick: () => set([...chosen, Number(value)]) },
      name,
    );
  /** @param {number} value @param {number} place */
  const removing = (value, place) =>
    h(
      "button.chip.chosen",
      {
        "aria-label": word("remove", { what: values[value] }),
        onclick: () => set(without(chosen, place)),
      },
      values[value],
      icon("close"),
    );
  return group(
    label,
    h("div.chips.tray", {}, chosen.map(removing)),
    h("div.chips", {}, Object.entries(values).map(adding)),
  );
}

/** @param {OneOf} blank @param {unknown} value @param {(value: unknown) => void} set */
export function oneOf({ label, answers }, value, set) {
  const chips = answers.map((each) =>
    chip(each.label, each.value === value, () => set(each.value)),
  );
  return group(
    label,
    h("div.chips", { is: { tiled: answers.every((each) => each.label.length < 3) } }, chips),
  );
}

/**
 * @param {SeatBlank} blank
 * @param {unknown} value
 * @param {(seat: number) => void} set
 * @param {Person[]} people
 */
export function oneSeat({ label, seats }, value, set, people) {
  const chips = seats.map((seat) => chip(badge(people[seat]), seat === value, () => set(seat)));
  return group(label, h("div.chips", {}, chips));
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} set */
export const yesNo = (label, isOn, set) =>
  h(
    "button.switch",
    { role: "switch", "aria-checked": isOn, onclick: () => set(!isOn) },
    h("span.box", {}, isOn && icon("check")),
    label,
  );

/** @param {Held} blank @param {number[]} places @param {(places: number[]) => void} set */
export function held({ label, faces }, places, set) {
  const dice = faces.map((face, place) => {
    const others = places.filter((each) => each !== place);
    const isHeld = others.length < places.length;
    return chip(die(face), isHeld, () => set(isHeld ? others : [...others, place].sort()));
  });
  return group(label, h("div.chips.dice", {}, dice));
}

/** Each pip's place on a grid of three by three, by face. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
function die(face) {
  if (!PIPS[face]) return String(face);
  const pips = [...PIPS[face]]
    .map(Number)
    .map((n) => h("circle", { cx: n % 3, cy: Math.floor(n / 3), r: 0.36 }));
  return h("svg", { viewBox: "-.5 -.5 3 3", role: "img", "aria-label": face }, pips);
}

/** @param {number[]} values @param {number} place */
const without = (values, place) => values.filter((_, index) => index !== place);
