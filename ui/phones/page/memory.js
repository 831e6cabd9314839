/** What a page keeps through a reload. A browser that allows no storage only forgets sooner. */

export const isTv = location.pathname === "/tv";

/** A TV that is opened on a player's phone must not take that phone's seat, or show its secret. */
const PREFIX = isTv ? "tv " : "";

/** @type {Map<string, any>} */
const known = new Map();

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    if (!known.has(name))
      known.set(name, JSON.parse(localStorage.getItem(PREFIX + name) ?? "null"));
  } catch {
    known.set(name, null);
  }
  return known.get(name);
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  known.set(name, value);
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // It is still known until the page is closed.
  }
}

// Scanning again opens a second tab, whose token and plays then count in this one too.
addEventListener("storage", () => known.clear());
