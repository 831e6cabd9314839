/** What is filled in and not yet played. It outlasts others' steps, sleep and a reload. */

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
export function identity({ action, blanks }) {
  if (!blanks.length) return JSON.stringify(action);
  // Two forms may differ only by the list that they start from. Another seat's step may change
  // where a number starts, or flip a flag, under a form that is still the same to its player.
  const open = blanks.filter((blank) => blank.kind !== "several");
  const fixed = open.reduce((each, { field }) => withValue(each, field, undefined), action);
  return JSON.stringify([blanks[0].field, fixed], (_, value) =>
    typeof value === "boolean" ? undefined : value,
  );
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
