/** What a phone and the TV both show of the table: the timer, what to do, the log and the result. */

import { h } from "./dom.js";
import { art, badge, icon, inked } from "./marks.js";
import { state, update } from "./state.js";
import { word } from "./words.js";

const LOW_SECONDS = 10;

/** The games that have a drawing and colours of their own. Any other looks like the free table. */
const FACES = ["traque", "la-traque", "gang", "nuclear-war", "le-traqueur"];

/** @param {Scene} scene */
export const faceOf = ({ game }) => (FACES.includes(game.rules) ? game.rules : "free-table");

/** @param {Scene} scene */
export const title = (scene) =>
  h(
    "div.title",
    {},
    h("h1", {}, art(`${faceOf(scene)}/emblem`), scene.game.title),
    !scene.result &&
      h("p.phase", { is: { urgent: scene.situation.is_urgent } }, scene.situation.phase),
  );

let ticking = 0;

/**
 * The sand runs on by the page's own clock, until the next scene sets it right.
 * @param {Scene} scene
 */
export function timer({ timer, result }) {
  clearTimeout(ticking);
  if (!timer || result) return null;
  const left = Math.max(
    0,
    timer.left - (timer.running ? (performance.now() - state.arrived) / 1000 : 0),
  );
  if (timer.running && left) ticking = setTimeout(update, 1000 * (left % 1) + 10);
  const seconds = Math.ceil(left);
  const isPaused = !timer.running && left > 0;
  return h(
    "section.timer",
    { role: "timer", is: { low: left <= LOW_SECONDS }, style: { "--left": left / timer.seconds } },
    icon(isPaused ? "pause" : "timer"),
    h("b", {}, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    (isPaused || !left) && h("small", {}, word(left ? "paused" : "timeUp")),
    h("div.sand"),
  );
}

/** @param {Scene} scene */
export function situation({ situation, prompt }) {
  const said = [situation.phase, prompt?.title, prompt?.detail];
  const headline = !said.some((text) => text?.includes(situation.headline)) && situation.headline;
  const lines = [
    headline && h("h2", {}, headline),
    ...situation.instructions.map((line) => h("p", {}, line)),
    situation.reminders[0] && h("p.reminder", {}, situation.reminders[0]),
  ];
  return lines.some(Boolean) && h("section.situation", {}, lines);
}

/** @param {Scene} scene */
export const log = ({ log }) =>
  log.length > 0 &&
  h(
    "section.log",
    {},
    h("h3", {}, word("log")),
    h(
      "ol",
      {},
      log.map((line) => h("li", {}, line)),
    ),
  );

/** @param {Scene} scene */
export function result(scene) {
  if (!scene.result) return null;
  const winners = scene.view.winners.map((seat) => scene.people[seat]);
  return h(
    "section.result",
    {
      style: winners.length === 1 ? inked(winners[0]) : {},
      is: { lost: !winners.length, shared: winners.length > 2 },
    },
    art(winners.length ? "trophy" : `${faceOf(scene)}/emblem`),
    h("h2", {}, winners.length ? winners.map(badge) : word("nobodyWins")),
    h("p", {}, scene.result.summary),
  );
}

/** @param {string} heading @param {string} text @param {...Child} more */
export const waiting = (heading, text, ...more) =>
  h("main.waiting", {}, art("free-table/emblem"), h("h1", {}, heading), h("p", {}, text), more);
