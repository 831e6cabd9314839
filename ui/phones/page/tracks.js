/** The numbers: a seat's own and the shared ones, large, and every player's in a list. */

import { stepper, yesNo } from "./blanks.js";
import { h } from "./dom.js";
import { identity } from "./drafts.js";
import { form } from "./forms.js";
import { badge, inked } from "./marks.js";
import { openPanel } from "./panels.js";
import { play } from "./plays.js";
import { game } from "./state.js";
import { timer } from "./table.js";
import { figure, word } from "./words.js";

/** On the TV, more players than this stand in two columns. */
const ONE_COLUMN = 6;

/** @param {Scene} scene */
export const isCrowded = (scene) => scene.people.length > ONE_COLUMN;

const MOST_IN_A_ROW = 4;
const MOST_PIPS = 24;
const LARGEST_CHANGE = 1e9;

/** @param {Track} track */
const shown = (track) => figure(track.value, track.scale);

/** @param {Scene} scene */
const ownAndShared = (scene) =>
  scene.tracks.filter(({ seat }) => seat === null || seat === scene.viewer);

/** @param {Scene} scene @param {Track} track */
const isOnSheet = (scene, track) => scene.picture?.kind === "sheet" && track.seat !== null;

/**
 * A seat's own total, which leaves the room to the form above a sheet.
 * @param {Scene} scene
 */
export function ownTotal(scene) {
  const total = ownAndShared(scene).find((track) => !track.minor && isOnSheet(scene, track));
  return total && h("p.own-total", {}, h("small", {}, total.label), h("b", {}, shown(total)));
}

/** @param {Scene} scene */
export function ownTracks(scene) {
  const major = ownAndShared(scene).filter((track) => !track.minor && !isOnSheet(scene, track));
  const cards = [timer(scene), ...major.map((track) => card(scene, track))];
  return cards.some(Boolean) && h("div.tracks", {}, cards);
}

/**
 * Those that are not at zero, and a way to correct them all.
 * @param {Scene} scene
 */
export function minorTracks(scene) {
  const own = ownAndShared(scene);
  const minor = own.filter((track) => track.minor && !track.is_prompted);
  // A game's score may be one of its counters, under a second name.
  const isRepeated = (/** @type {Track} */ { label }) =>
    own.some((each) => !each.minor && each.label === label);
  const notes = minor.filter((track) => track.value && !isRepeated(track)).map(note);
  if (!minor.some((track) => scene.adjustable.includes(track.name))) {
    return notes.length > 0 && h("p.notes", {}, notes);
  }
  const onclick = () => openPanel(corrections);
  return h(
    "button.notes",
    { "aria-label": word("counters"), onclick },
    notes,
    h("span.link", {}, word("counters")),
  );
}

/** @param {Track} track */
const note = (track) => h("span", {}, track.label, !track.is_switch && h("b", {}, shown(track)));

/** @param {Scene} scene @param {Track} track */
function card(scene, track) {
  if (track.is_switch && scene.adjustable.includes(track.name)) return toggle(track);
  const { least, most, value } = track;
  const pips = most !== null && least === 0 && most <= MOST_PIPS ? most : 0;
  return h(
    "section.track",
    { key: track.name, style: { "--digits": Math.max(2, shown(track).length) } },
    h("h3", {}, track.label),
    scene.adjustable.includes(track.name) ? adjuster(scene, track) : h("output", {}, shown(track)),
    pips > 0 &&
      h(
        "div.pips",
        {},
        Array.from({ length: pips }, (_, n) => h("i", { is: { lit: n < value } })),
      ),
  );
}

/** @param {Track} track @param {number} by */
const adjust = (track, by) => ({ do: "adjust", track: track.name, by });

/** @param {Track} track */
const toggle = (track) =>
  yesNo(track.label, !!track.value, (isOn) => play(adjust(track, isOn ? 1 : -1)));

/**
 * Plus and minus, and a tap on the number for any other amount. A computed score has only the tap.
 * @param {Scene} scene
 * @param {Track} track
 */
function adjuster(scene, track) {
  const { label, value, least, most, unit } = track;
  const onclick = () => openPanel(() => anyAmount(track));
  const text = shown(track);
  const number = h("button.value", { "aria-label": `${label} ${text}`, onclick }, text);
  if (scene.computed.includes(track.name)) return number;
  return stepper(
    label,
    number,
    value > least && (() => play(adjust(track, -unit))),
    (most === null || value < most) && (() => play(adjust(track, unit))),
  );
}

/** @param {Track} track @returns {Panel | null} */
function anyAmount({ name }) {
  const scene = game();
  const track = scene && ownAndShared(scene).find((each) => each.name === name);
  if (!scene?.adjustable.includes(name) || !track) return null;
  const [least, most, scale] = [-LARGEST_CHANGE, LARGEST_CHANGE, track.scale];
  /** @type {Offer} */
  const offer = {
    kind: "offer",
    label: word("ok"),
    action: adjust(track, 0),
    blanks: [
      {
        kind: "number",
        field: "by",
        label: word("change"),
        least,
        most,
        step: 1,
        scale,
        is_typed: true,
      },
    ],
    note: "",
    confirm: "",
    target: null,
    is_primary: true,
    is_open: true,
  };
  return {
    title: [track.label, h("b", {}, shown(track))],
    body: form(scene, offer),
    draft: identity(offer),
  };
}

/** @returns {Panel | null} */
function corrections() {
  const scene = game();
  if (!scene?.adjustable.length) return null;
  const body = ownAndShared(scene)
    .filter((track) => track.minor && scene.adjustable.includes(track.name))
    .map((track) =>
      track.is_switch
        ? toggle(track)
        : h("div.line", {}, h("span", {}, track.label), adjuster(scene, track)),
    );
  return { title: word("counters"), body };
}

/**
 * The players' tracks as a sheet, where there are too many for a row each.
 * @param {Scene} scene
 * @returns {ScoreSheet | null}
 */
export function tracksAsSheet({ people, tracks }) {
  const major = tracks.filter((track) => track.seat !== null && !track.minor);
  const kinds = [...new Map(major.map(({ name, label }) => [name, label]))];
  if (kinds.length <= MOST_IN_A_ROW && major.length <= MOST_IN_A_ROW ** 2) return null;
  const columns = [...people.keys()].map((seat) => [seat]);
  const lines = kinds.map(([name, label]) => {
    const own = columns.map(([seat]) =>
      major.find((each) => each.name === name && each.seat === seat),
    );
    return {
      label,
      cells: own.map((track) => ({ text: track ? shown(track) : "", note: "" })),
      is_total: false,
    };
  });
  return { kind: "sheet", columns, lines };
}

/**
 * Every player, with what the whole table may know of them.
 * @param {Scene} scene
 */
export function players(scene) {
  const { people, result, view } = scene;
  const scores = result?.scores ?? [];
  const seats = [...people.keys()];
  if (scores.length) {
    const way = scores[view.winners[0]] < Math.max(...scores) ? 1 : -1;
    seats.sort((a, b) => way * (scores[a] - scores[b]));
  }

  const rows = seats.map((seat) => {
    const own = scene.tracks.filter((track) => track.seat === seat);
    const major = own.filter((track) => !track.minor);
    const score = !major.length && scores.length ? figure(scores[seat]) : "";
    const remark = [scene.game.roles[seat], scene.remarks[seat]].filter(Boolean).join(" · ");
    return h(
      "li.player",
      {
        key: seat,
        style: inked(people[seat]),
        is: { lit: [...view.winners, ...scene.awaited].includes(seat), many: major.length > 1 },
      },
      h("div.who", {}, badge(people[seat]), remark && h("small", {}, remark)),
      h(
        "div.figures",
        {},
        major.map((track) => h("span", {}, h("b", {}, shown(track)), h("small", {}, track.label))),
        score && h("span", {}, h("b", {}, score)),
      ),
    );
  });
  return h(
    "ul.players",
    {
      "aria-label": word("players"),
      is: { crowded: isCrowded(scene) },
      style: { "--count": seats.length },
    },
    rows,
  );
}
