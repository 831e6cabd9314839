/** Building a maze by finger: a tap for the fugitive, then taps or strokes between the squares. */

import { chip } from "./blanks.js";
import { h } from "./dom.js";
import { draftOf, identity, redraft } from "./drafts.js";
import {
  ENTRANCES,
  SIDE,
  SLOTS,
  arrow,
  barriers,
  dot,
  endsOf,
  grid,
  piece,
  squareAt,
} from "./grid.js";
import { playButton } from "./plays.js";
import { notify } from "./state.js";
import { word } from "./words.js";

/** In squares: how far from a slot's middle a tap may land, and a stroke may pass. */
const TAP_REACH = 0.8;
const STROKE_REACH = 0.4;
const JITTER = 0.3;

/** @type {{at: DOMPoint, isStroke: boolean} | null} */
let finger = null;

/** @param {Scene} scene @param {Offer} offer */
export function workshop(scene, offer) {
  const key = identity(offer);
  const most = /** @type {Searches} */ (scene.picture).most_barriers;
  /** @type {Maze & {isPlacing: boolean}} */
  const draft = { fugitive: "", barriers: [], isPlacing: true, ...draftOf(key) };

  /** @param {string[]} slots */
  function setBarriers(slots) {
    if (slots.length > most) notify(word("allPlaced", { n: most }));
    else redraft(key, { barriers: slots });
  }

  /**
   * A stroke only ever adds, so that a wall can be continued from its tip.
   * @param {PointerEvent} event
   */
  function onpointermove(event) {
    const at = pointOf(event);
    if (!finger || draft.isPlacing || Math.hypot(at.x - finger.at.x, at.y - finger.at.y) < JITTER)
      return;
    const added = slotsAlong(finger.at, at).filter((slot) => !draft.barriers.includes(slot));
    finger = { at, isStroke: true };
    if (added.length) setBarriers([...draft.barriers, ...added]);
  }

  function onpointerup() {
    const tap = finger?.isStroke ? null : finger?.at;
    finger = null;
    if (!tap) return;
    const [x, y, slot] = [Math.floor(tap.x), Math.floor(tap.y), slotNear(tap)];
    if (draft.isPlacing) {
      if (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE)
        redraft(key, { fugitive: squareAt(x, y), isPlacing: false });
    } else if (slot) {
      const others = draft.barriers.filter((each) => each !== slot);
      setBarriers(others.length < draft.barriers.length ? others : [...others, slot]);
    }
  }

  /** @param {string} label @param {boolean} isPlacing */
  const tool = (label, isPlacing) =>
    chip(label, isPlacing === draft.isPlacing, () => redraft(key, { isPlacing }));

  const way = wayIn(draft);
  const isShut = draft.fugitive && !way.length;
  const hint = isShut ? word("noWay") : word(draft.isPlacing ? "tapFugitive" : "drawBarriers");
  const action = { ...offer.action, fugitive: draft.fugitive, barriers: draft.barriers };
  return h(
    "div.form",
    { key },
    h("p.hint", { is: { wrong: isShut } }, hint),
    grid(
      "own.draft",
      {
        role: "img",
        "aria-label": word("yourMaze"),
        onpointerdown,
        onpointermove,
        onpointerup,
        ontouchmove,
      },
      ENTRANCES.filter((each) => !draft.barriers.includes(each)).map((each) => arrow(each)),
      way.map((square) => dot("circle.way", square)),
      barriers("line.barrier", draft.barriers),
      draft.fugitive && piece("fugitive", draft.fugitive),
    ),
    h(
      "div.chips",
      {},
      tool(word("fugitive"), true),
      tool(word("barriers", { placed: draft.barriers.length, most }), false),
      h(
        "button.chip",
        { disabled: !draft.barriers.length, onclick: () => setBarriers([]) },
        word("clear"),
      ),
    ),
    h(
      "footer",
      {},
      playButton(offer, way.length > 0 && action, true, offer.confirm || offer.label),
    ),
  );
}

/**
 * Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
 * @param {TouchEvent} event
 */
const ontouchmove = (event) => event.preventDefault();

/** @param {PointerEvent} event */
function onpointerdown(event) {
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  finger = { at: pointOf(event), isStroke: false };
}

/** @param {PointerEvent} event */
function pointOf({ currentTarget, clientX, clientY }) {
  const toScreen = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM();
  return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
}

/** @param {DOMPoint} point */
function slotNear({ x, y }) {
  /** @param {string} slot */
  function away(slot) {
    const { x1, y1, x2, y2 } = endsOf(slot);
    return Math.hypot((x1 + x2) / 2 - x, (y1 + y2) / 2 - y);
  }
  return SLOTS.filter((slot) => away(slot) <= TAP_REACH).sort((a, b) => away(a) - away(b))[0];
}

/**
 * Those that a stroke follows: it runs their way, and passes their middle.
 * @param {DOMPoint} from
 * @param {DOMPoint} to
 */
function slotsAlong(from, to) {
  const isLevel = Math.abs(to.x - from.x) > Math.abs(to.y - from.y);
  const [along, across] = isLevel
    ? /** @type {const} */ (["x", "y"])
    : /** @type {const} */ (["y", "x"]);
  return SLOTS.filter((slot) => {
    const { x1, y1, x2, y2 } = endsOf(slot);
    const middle = { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
    const share = (middle[along] - from[along]) / (to[along] - from[along]);
    const miss = from[across] + share * (to[across] - from[across]) - middle[across];
    return (y1 === y2) === isLevel && share >= 0 && share <= 1 && Math.abs(miss) <= STROKE_REACH;
  });
}

/**
 * The squares of a shortest way from an entrance to the fugitive, if there is one.
 * @param {Maze} maze
 */
function wayIn({ fugitive, barriers }) {
  const open = SLOTS.filter((slot) => !barriers.includes(slot)).map((slot) => slot.split("-"));
  const ways = new Map(open.filter((slot) => slot.length === 1).map((slot) => [slot[0], slot]));
  for (const [here, way] of ways) {
    const beside = open.filter((slot) => slot.includes(here)).flat();
    for (const there of beside) if (!ways.has(there)) ways.set(there, [...way, there]);
  }
  return ways.get(fugitive) ?? [];
}
