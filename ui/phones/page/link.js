/** Requests up, and the stream of scenes down. A stream can die silently, so it is watched. */

import { recall } from "./memory.js";
import { state, update } from "./state.js";
import { language } from "./words.js";

export const RETRY_MS = 1000;
/** More than two of the server's heartbeats. */
const SILENCE_MS = 10_000;
export const UNANSWERED = 0;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `getRandomValues` works over plain HTTP, where `randomUUID` does not. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} route @param {RequestInit} init @param {string | null} token */
function request(route, init, token = recall("token")) {
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  return fetch(`/api/${route}?lang=${language()}`, { ...init, headers, cache: "no-store" });
}

/** @type {Set<AbortController>} */
const awaited = new Set();

/**
 * @param {string} route
 * @param {object} body
 * @param {string} [token] If not the present one.
 * @returns {Promise<{status: number} & Record<string, any>>}
 */
export async function post(route, body, token) {
  const control = new AbortController();
  const patience = setTimeout(() => control.abort(), SILENCE_MS);
  awaited.add(control);
  try {
    const answer = await request(
      route,
      { method: "POST", body: JSON.stringify(body), signal: control.signal },
      token,
    );
    return { ...(await answer.json()), status: answer.status };
  } catch {
    return { status: UNANSWERED };
  } finally {
    clearTimeout(patience);
    awaited.delete(control);
  }
}

/** After sleep or a change of network, no answer will come to what was asked before. */
export function giveUpWaiting() {
  for (const control of awaited) control.abort();
}

/** @type {AbortController | null} */
let stream = null;
let watchdog = 0;

export function stopListening() {
  clearTimeout(watchdog);
  stream?.abort();
  stream = null;
}

/**
 * Until it is stopped, or the token is no longer known.
 * @param {() => void} turnedAway
 */
export async function listen(turnedAway) {
  stopListening();
  if (document.hidden) return;
  const control = (stream = new AbortController());

  /** @param {number} ms */
  function startAgainIn(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      update({ isConnected: false });
      listen(turnedAway);
    }, ms);
  }

  startAgainIn(SILENCE_MS);
  try {
    const answer = await request("stream", { signal: control.signal });
    if (answer.status === 401) {
      stopListening();
      return turnedAway();
    }
    for await (const line of linesOf(answer)) {
      startAgainIn(SILENCE_MS);
      queueMicrotask(() => hear(line)); // A fault in drawing must not pass for a broken stream.
    }
  } catch {
    // However it ended, the remedy is the same.
  }
  if (stream === control) startAgainIn(RETRY_MS);
}

/** @param {string} line A scene, or a heartbeat. */
function hear(line) {
  if (line.startsWith("data:"))
    update({ scene: JSON.parse(line.slice(5)), arrived: performance.now(), isConnected: true });
  else if (line.startsWith(":") && !state.isConnected) update({ isConnected: true });
}

/** @param {Response} answer */
async function* linesOf(answer) {
  const reader = answer.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
