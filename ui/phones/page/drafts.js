/** What a player has filled in and not yet played. It outlasts others' steps, sleep and a reload. */

import { recall, remember } from "./memory.js";
import { game, update } from "./state.js";

/** @param {Action} action @param {string} field It may have a dot, as in "values.bid". */
export function valueIn(action, field) {
  const [outer, inner] = split(field);
  return inner ? action[outer]?.[inner] : action[outer];
}

/** @param {Action} action @param {string} field @param {unknown} value @returns {Action} */
export function withValue(action, field, value) {
  const [outer, inner] = split(field);
  return { ...action, [outer]: inner ? { ...action[outer], [inner]: value } : value };
}

/** @param {string} field */
function split(field) {
  const [outer, ...inner] = field.split(".");
  return [outer, inner.join(".")];
}

/**
 * The same from scene to scene and in each language, while the offer means the same.
 * @param {Offer} offer
 */
export function identity(offer) {
  const blanked = offer.blanks.reduce(
    (action, { field }) => withValue(action, field, 0),
    offer.action,
  );
  // A seat's form is still the same one when a step of another makes it `late`.
  const fixed = offer.blanks.length ? { ...blanked, late: undefined } : blanked;
  return JSON.stringify(fixed);
}

const owner = () => `${game()?.game.id} ${game()?.viewer}`;

/** @returns {Record<string, Record<string, any>>} */
function drafts() {
  const kept = recall("drafts");
  return kept?.owner === owner() ? kept.drafts : {};
}

/**
 * By field, for those that were touched.
 * @param {string} key An offer's identity.
 */
export const draftOf = (key) => drafts()[key] ?? {};

/** @param {string} key @param {Record<string, unknown> | undefined} changes None discards it. */
export function redraft(key, changes) {
  const draft = changes && { ...draftOf(key), ...changes };
  remember("drafts", { owner: owner(), drafts: { ...drafts(), [key]: draft } });
  update();
}
