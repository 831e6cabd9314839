/** The page in a hand: what concerns this seat first, and the rest of the table below. */

import { h } from "./dom.js";
import { badge, icon } from "./marks.js";
import { recall } from "./memory.js";
import { menuButton } from "./menu.js";
import { button, choicesOf, isDocked, offers } from "./offers.js";
import { picture } from "./pictures.js";
import { isMove } from "./searches.js";
import { isWordy, log, result, situation, title, waiting } from "./table.js";
import { minorTracks, ownTotal, ownTracks, players } from "./tracks.js";
import { word } from "./words.js";

/**
 * A secret figure, such as "31 M", is the largest thing on the page. Words all look alike, or a
 * neighbour would tell "Flee" from an order to fire by its size.
 */
const FIGURE = /^\d.{0,7}$/;
const SHORT_DETAIL = 22;

/** @param {Scene | null} scene @returns {Child[]} */
export function phone(scene) {
  if (!scene) {
    const person = recall("person");
    return [header(person, false), waiting(word("noGame"), word(person ? "seatKept" : "willShow"))];
  }
  const choices = choicesOf(scene).filter((choice) => !isMove(scene, choice));
  const docked = choices.find(isDocked);
  const link = scene.result?.bg_stats;
  const buttons = offers(
    scene,
    choices.filter((choice) => choice !== docked),
  );
  // A grid that is played on comes first, so that no line of text moves it under the finger.
  const isPlayedOn = scene.picture?.kind === "searches";
  const playing = [
    secret(scene),
    ownTracks(scene),
    minorTracks(scene),
    isPlayedOn && picture(scene),
    prompt(scene),
    ...(isWordy(scene) ? [buttons, situation(scene)] : [situation(scene), buttons]),
    !isPlayedOn && picture(scene),
  ];
  return [
    header(scene.viewer === null ? null : scene.people[scene.viewer], !!scene.prompt?.is_awaited),
    h(
      "main.stack.scrolls",
      { key: scene.game.id },
      h("div.head", {}, title(scene), ownTotal(scene)),
      scene.result ? [result(scene), players(scene), picture(scene)] : [...playing, players(scene)],
      log(scene),
    ),
    docked && h("footer.dock", {}, button(scene, docked)),
    link &&
      h(
        "footer.dock",
        {},
        h("a.primary", { href: link, target: "_blank", rel: "noreferrer" }, word("bgStats")),
      ),
  ];
}

/** @param {Person | null} person @param {boolean} isAwaited */
const header = (person, isAwaited) =>
  h(
    "header.bar",
    {},
    person ? badge(person) : h("span.hint", {}, word("watching")),
    isAwaited && h("b.turn", { role: "status" }, word("awaited")),
    menuButton(),
  );

/** @param {Scene} scene */
function secret({ prompt }) {
  if (!prompt?.secret) return null;
  return h(
    "section.secret",
    { is: { short: FIGURE.test(prompt.secret) } },
    h("b", {}, prompt.secret),
    h("small", {}, icon("lock"), word("onlyYou")),
  );
}

/** @param {Scene} scene */
function prompt({ prompt, situation }) {
  if (!prompt) return null;
  const heading = prompt.title !== word("yourTurn") && prompt.title;
  if (!prompt.detail) {
    const note = !situation.phase.includes(prompt.note) && h("small", {}, prompt.note);
    return (heading || note) && h("section.asked", {}, heading && h("h2", {}, heading), note);
  }
  return h(
    "section.prompt",
    { is: { awaited: prompt.is_awaited, long: prompt.detail.length > SHORT_DETAIL } },
    heading && h("h2", {}, heading),
    h("b", {}, prompt.detail),
    prompt.note && h("small", {}, prompt.note),
  );
}
