/** What a phone and the TV both show: the timer, what to do, the log and the result. */

import { h } from "./dom.js";
import { art, badge, icon, inked } from "./marks.js";
import { state, update } from "./state.js";
import { word } from "./words.js";

const LOW_SECONDS = 10;
/** In letters. */
const LONG_HEADLINE = 60;
const LONG_SITUATION = 200;

/** The games that have a drawing and colours of their own. Any other looks like the free table. */
const FACES = ["traque", "la-traque", "gang", "nuclear-war", "le-traqueur"];

/** @param {Scene} scene */
export const faceOf = ({ game }) => (FACES.includes(game.rules) ? game.rules : "shelf");

/** @param {Scene} scene */
const emblem = ({ game }) =>
  art(FACES.includes(game.rules) ? `${game.rules}/emblem` : `shelf/${game.look.emblem}`);

/** @param {string[]} faces */
export const covers = (faces) =>
  h(
    "div.covers",
    {},
    faces.map((face) => h("img", { key: face, src: `/art/${face}/cover.svg`, alt: "" })),
  );

/** @param {Scene} scene */
export const title = (scene) =>
  h(
    "div.title",
    {},
    h("h1", {}, emblem(scene), scene.game.title),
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
const instructionsOf = ({ situation }) => (situation.is_brief ? [] : situation.instructions);

/** @param {Scene} scene */
export const isWordy = (scene) =>
  [scene.situation.headline, ...instructionsOf(scene)].join().length > LONG_SITUATION;

/**
 * What the page does not already say elsewhere.
 * @param {Scene} scene
 */
export function situation(scene) {
  const { situation, prompt } = scene;
  if (prompt?.says_it_all) return null;
  const said = [situation.phase, prompt?.title, prompt?.detail, prompt?.note];
  /** @param {string} text */
  const isNew = (text) => !said.some((each) => each?.includes(text));
  const { headline, reminders } = situation;
  const lines = [
    isNew(headline) && h(headline.length > LONG_HEADLINE ? "p" : "h2", {}, headline),
    ...instructionsOf(scene)
      .filter(isNew)
      .map((line) => h("p", {}, line)),
    reminders[0] && h("p.reminder", {}, reminders[0]),
  ];
  return lines.some(Boolean) && h("section.situation", { is: { wordy: isWordy(scene) } }, lines);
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
      style: {
        ...(winners.length === 1 && inked(winners[0])),
        "--letters": Math.max(12, ...winners.map(({ name }) => name.length)),
      },
      is: { lost: !winners.length, shared: winners.length > 2 },
    },
    winners.length ? art("trophy") : emblem(scene),
    h("h2", {}, winners.length ? winners.map(badge) : word("nobodyWins")),
    !!scene.result.verdict && h("p", {}, scene.result.verdict),
  );
}

/** @param {string} heading @param {string} text */
export const waiting = (heading, text) =>
  h("main.waiting", {}, covers([...FACES, "shelf"]), h("h1", {}, heading), h("p", {}, text));
