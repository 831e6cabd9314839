/** What a seat could do now, as buttons, menus and forms. Nothing here knows any game. */

import { h } from "./dom.js";
import { identity, valueIn, withValue } from "./drafts.js";
import { form } from "./forms.js";
import { badge } from "./marks.js";
import { openPanel } from "./panels.js";
import { playButton, settling } from "./plays.js";
import { game } from "./state.js";

/** Labels up to this long, such as "+2" or "10 Mt", sit three to a row. */
const SHORT = 6;
/** So do the answers of a menu that has more than this. */
const MANY = 10;

/**
 * This seat's. An offer that lacks one answer from a list becomes a menu, where one tap plays it.
 * @param {Scene} scene
 * @param {Choice[]} choices
 * @returns {Choice[]}
 */
export const choicesOf = (scene, choices = scene.offers) =>
  choices.map((choice) => {
    if (choice.kind === "menu") return { ...choice, choices: choicesOf(scene, choice.choices) };
    const [blank, another] = choice.blanks;
    const isLone = blank && !another;
    const answers = isLone ? answersTo(blank, valueIn(choice.action, blank.field)) : [];
    if (!answers.length) return choice;
    const bare = { ...choice, note: "", blanks: [], is_primary: false };
    const each = answers.map(({ value, label, target }) => ({
      ...bare,
      label,
      target,
      action: withValue(choice.action, blank.field, value),
    }));
    const label = choice.is_open ? blank.label : choice.label;
    return { ...choice, kind: "menu", label, question: blank.label, choices: each };
  });

/**
 * @param {Blank} blank
 * @param {unknown} start
 * @returns {{value: unknown, label: string, target: number | null}[]}
 */
function answersTo(blank, start) {
  if (blank.kind === "aim" || (blank.kind === "seat" && start === null)) {
    return blank.seats.map((seat) => ({ value: seat, label: "", target: seat }));
  }
  const isAsked = blank.kind === "one-of" && start === null;
  return isAsked ? blank.answers.map((answer) => ({ ...answer, target: null })) : [];
}

/** @param {Choice} choice */
const keyOf = (choice) => (choice.kind === "menu" ? choice.label : identity(choice));

/**
 * It goes in the big button under the thumb.
 * @param {Choice} choice
 */
export const isDocked = (choice) =>
  choice.kind === "offer" && choice.is_primary && !isInPlace(choice);

/** @param {Choice} choice */
const isInPlace = (choice) =>
  choice.kind === "menu" ? choice.is_open : choice.is_open && choice.blanks.length > 0;

/**
 * @param {Scene} scene
 * @param {Choice[]} choices
 * @param {string[]} path The keys of the menus that lead to them.
 * @returns {Child}
 */
export function offers(scene, choices, path = []) {
  const areShort = choices.every(
    (each) => each.label.length <= SHORT && !scene.people[each.target ?? -1],
  );
  const drawn = choices.map((choice) => {
    if (!isInPlace(choice)) return button(scene, choice, path);
    const inside =
      choice.kind === "menu"
        ? offers(scene, choice.choices, [...path, keyOf(choice)])
        : form(scene, choice);
    const hasHeading = choice.kind === "menu" || choice.blanks.length > 1;
    const heading =
      hasHeading && h("h2", {}, name(scene, choice), choice.note && h("small", {}, choice.note));
    return h(
      "section.open",
      { key: keyOf(choice), role: "group", "aria-label": choice.label },
      heading,
      inside,
    );
  });
  return (
    drawn.length > 0 &&
    h("div.offers", { is: { short: areShort, many: path.length && drawn.length > MANY } }, drawn)
  );
}

/** @param {Scene} scene @param {Choice} choice @param {string[]} path */
export function button(scene, choice, path = []) {
  const label = [name(scene, choice), choice.note && h("small", {}, choice.note)];
  const isPrimary = choice.kind === "offer" && choice.is_primary;
  const [first, second] = choice.kind === "menu" ? choice.choices : [];
  const only = first && !second && isAimed(first) ? first : choice;
  if (only.kind === "offer" && !only.blanks.length)
    return playButton(only, only.action, isPrimary, label);
  const onclick = () => openPanel(() => question([...path, keyOf(choice)]));
  return h(
    "button.offer",
    { key: keyOf(choice), is: { primary: isPrimary }, created: settling, onclick },
    label,
  );
}

/** @param {Choice} choice */
const isAimed = (choice) => choice.kind === "offer" && choice.target !== null;

/** @param {Scene} scene @param {Choice} choice */
function name(scene, choice) {
  const target = scene.people[choice.target ?? -1];
  return target ? badge(target) : h("span", {}, choice.label);
}

/** @param {string[]} path @returns {Panel | null} */
function question(path) {
  const scene = game();
  /** @type {Choice[]} */
  const trail = [];
  if (!scene) return null;
  let choices = choicesOf(scene);
  for (const key of path) {
    const found = choices.find((each) => keyOf(each) === key);
    if (!found) return null;
    trail.push(found);
    choices = found.kind === "menu" ? found.choices : [];
  }
  const [only, other] = choices;
  if (only && !other && (only.kind === "menu" || only.blanks.length))
    return question([...path, keyOf(only)]);
  const [last, menu] = trail.reverse();
  if (last.kind === "menu")
    return { title: last.question || last.label, body: offers(scene, choices, path) };
  const confirm = last.confirm || (isAimed(last) ? menu?.label : "");
  return {
    title: [menu && name(scene, menu), name(scene, last)],
    body: form(scene, { ...last, confirm }),
    draft: identity(last),
  };
}
