/** An offer with blanks: its controls, the keypad if it needs one, and the button that plays it. */

import {
  counted,
  held,
  isCounted,
  list,
  oneOf,
  oneSeat,
  shares,
  stepper,
  yesNo,
} from "./blanks.js";
import { h } from "./dom.js";
import { draftOf, identity, redraft, valueIn, withValue } from "./drafts.js";
import { keypad, pressed, total } from "./keypad.js";
import { playButton } from "./plays.js";
import { update } from "./state.js";
import { figure, word } from "./words.js";
import { workshop } from "./workshop.js";

/** @type {Map<string, string>} By form, the field that the keys type into. */
const focus = new Map();

/** @param {Scene} scene @param {Offer} offer */
export function form(scene, offer) {
  const key = identity(offer);
  if (offer.blanks[0].kind === "maze") return workshop(scene, offer);
  const draft = draftOf(key);
  /** @param {Blank} blank */
  const valueOf = (blank) => answer(blank, draft[blank.field], valueIn(offer.action, blank.field));
  const typed = offer.blanks.flatMap((each) =>
    each.kind === "number" && !isCounted(each) ? [each] : [],
  );
  const focused = typed.find(({ field }) => field === focus.get(key)) ?? typed[0];

  /** @param {Blank} blank */
  function turnTo({ field }) {
    focus.set(key, field);
    update();
    document.querySelector(".entry[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Blank} blank */
  function control(blank) {
    const value = valueOf(blank);
    /** @param {unknown} changed */
    const set = (changed) => redraft(key, { [blank.field]: changed });
    switch (blank.kind) {
      case "number":
        if (isCounted(blank)) return counted(blank, value, set);
        return entry(blank, draft[blank.field], value, set, blank === focused, () => turnTo(blank));
      case "several":
        return blank.are_seats ? shares(blank, value, set, scene.people) : list(blank, value, set);
      case "held":
        return held(blank, value, set);
      case "one-of":
        return oneOf(blank, value, set);
      case "seat":
        return oneSeat(blank, value, set, scene.people);
      default:
        return yesNo(blank.label, !!value, set);
    }
  }

  /**
   * The first key replaces a number that was not typed.
   * @param {string} pressedKey
   */
  function press(pressedKey) {
    const before = draft[focused.field];
    redraft(key, {
      [focused.field]: pressed(typeof before === "string" ? before : "", pressedKey),
    });
  }

  const next = () => turnTo(typed[(typed.indexOf(focused) + 1) % typed.length]);
  // The keys lie under a lone number. For several, they stay in one place at the foot.
  const hasSeveral = typed.length > 1;
  const keys = focused && keypad(press, focused.scale > 1, hasSeveral ? next : undefined);
  const action = offer.blanks.reduce(
    (each, blank) => withValue(each, blank.field, valueOf(blank)),
    offer.action,
  );
  const isBegun = offer.blanks.some((blank) => valueOf(blank) !== null);
  const isReady = isBegun && offer.blanks.every((blank) => fits(blank, valueOf(blank)));
  return h(
    "div.form",
    { key },
    offer.blanks.flatMap((blank) => [control(blank), !hasSeveral && blank === focused && keys]),
    h(
      "footer",
      {},
      hasSeveral && keys,
      playButton(offer, isReady && action, true, offer.confirm || offer.label),
    ),
  );
}

/**
 * What a blank holds now. Whatever a later scene no longer allows is left out of it.
 * @param {Blank} blank
 * @param {any} drafted
 * @param {any} start
 */
function answer(blank, drafted, start) {
  const value = drafted === undefined ? start : drafted;
  if (blank.kind === "number" && typeof value === "string")
    return total(value, blank.scale) ?? start;
  if (blank.kind !== "several") return value;
  const chosen = /** @type {number[]} */ (value ?? []);
  return chosen.filter((each) => each in blank.values);
}

/**
 * A blank with no answer is left to the rules.
 * @param {Blank} blank
 * @param {any} value
 */
function fits(blank, value) {
  if (blank.kind !== "number" && blank.kind !== "several") return true;
  const size = blank.kind === "several" ? value.length : (value ?? blank.least);
  return blank.least <= size && size <= blank.most;
}

/**
 * A number that is typed, perhaps as a sum.
 * @param {NumberBlank} blank
 * @param {unknown} drafted
 * @param {number | null | undefined} value
 * @param {(value: number) => void} set
 * @param {boolean} isFocused
 * @param {() => void} onclick
 */
function entry(blank, drafted, value, set, isFocused, onclick) {
  const { label, least, most, step, scale } = blank;
  const typed = typeof drafted === "string" ? drafted : "";
  const sum = typeof value === "number" ? figure(value, scale) : "";
  const isWrong = !fits(blank, value);
  const box = h(
    "button.entry",
    {
      "aria-label": label,
      "aria-current": isFocused,
      is: { none: drafted === undefined, wrong: isWrong },
      onclick,
    },
    h("span", {}, typed || sum),
    /\d[+−]\d/.test(typed) && h("b", {}, `= ${sum}`),
  );
  const range =
    isWrong && word("range", { least: figure(least, scale), most: figure(most, scale) });
  const now = value ?? least;
  /** @param {number} by */
  const move = (by) => () => set(Math.min(most, Math.max(least, now + by)));
  return h(
    "div.line",
    { key: blank.field },
    h("span", {}, label, range && h("small.wrong", {}, range)),
    blank.is_typed
      ? box
      : stepper(label, box, now > least && move(-step), now < most && move(step)),
  );
}
