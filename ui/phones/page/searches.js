/** Le Traqueur's searches. A player moves by tapping a square of theirs, above their own maze. */

import { h } from "./dom.js";
import { ENTRANCES, arrow, barriers, cornerOf, dot, grid, piece } from "./grid.js";
import { badge } from "./marks.js";
import { playOffer } from "./plays.js";
import { word } from "./words.js";

const OUT = "out";

/**
 * It is played on the grid, and needs no button.
 * @param {Scene} scene
 * @param {Choice} choice
 * @returns {choice is Offer}
 */
export const isMove = (scene, choice) =>
  scene.picture?.kind === "searches" && choice.kind === "offer" && "to" in choice.action;

/** @param {Scene} scene @param {Searches} picture */
export function searches(scene, { searches, mazes }) {
  const { viewer, people } = scene;
  const maze = /** @type {Maze | null} */ (scene.secret);
  /** @param {Child | Child[]} caption @param {Child} drawing */
  const captioned = (caption, drawing) => h("figure", {}, h("figcaption", {}, caption), drawing);
  /** @param {number} seat */
  const named = (seat) => [badge(people[seat]), h("small", {}, scene.remarks[seat])];
  if (mazes.length) {
    const found = mazes.map((each, seat) =>
      captioned(badge(people[seat]), ownMaze(each, searches[1 - seat])),
    );
    return h("div.searches", {}, found);
  }
  if (viewer === null) {
    return h(
      "div.searches",
      {},
      searches.map((each, seat) => captioned(named(seat), search(each, []))),
    );
  }
  if (!maze) return null;
  const moves = scene.offers.flatMap((choice) => (isMove(scene, choice) ? [choice] : []));
  return h(
    "div.searches.seated",
    {},
    search(searches[viewer], moves),
    captioned(
      [word("yourMaze"), h("small", {}, word("onlyYou"))],
      ownMaze(maze, searches[1 - viewer]),
    ),
  );
}

/** @param {Search} search @param {Offer[]} moves */
function search({ at, visited, open, barriers: met, stopped_by }, moves) {
  /** @param {Offer} move @param {string} square Column 0 is the outside. */
  function target(move, square) {
    const { x, y } = cornerOf(square);
    const isNew = x >= 0 && !visited.includes(square);
    const place = { x: x + 0.08, y: y + 0.08, width: 0.84, height: 0.84, rx: 0.08 };
    const onclick = () => playOffer(move, move.action);
    return h("rect.target", {
      key: square,
      role: "button",
      "aria-label": move.label,
      is: { new: isNew },
      onclick,
      ...place,
    });
  }
  const leaving = moves.find((move) => move.action.to === OUT);
  const steps = moves.filter((move) => move !== leaving);
  // To leave, the rules walk to an exit only if there is no other to choose from.
  const exits = leaving
    ? [leaving.action.via ?? at].filter((each) => ENTRANCES.includes(each))
    : [];
  const entering = at === OUT ? steps.filter((move) => ENTRANCES.includes(move.action.to)) : [];
  return grid(
    "search",
    { role: "group", "aria-label": word("search") },
    open.filter((slot) => slot.includes("-")).map(passage),
    visited.map((square) => dot("circle.visited", square)),
    barriers("line.barrier", met),
    barriers("line.barrier.latest", stopped_by ? [stopped_by] : []),
    entering.map((move) => arrow(move.action.to)),
    exits.map((each) => arrow(each, true)),
    at !== OUT && piece("detective", at),
    steps.map((move) => target(move, move.action.to)),
    entering.map((move) => target(move, `${move.action.to[0]}0`)),
    leaving && exits.map((each) => target(leaving, `${each[0]}0`)),
  );
}

/** @param {string} slot */
function passage(slot) {
  const [from, to] = slot.split("-").map(cornerOf);
  return h("line.passage", {
    key: slot,
    x1: from.x + 0.5,
    y1: from.y + 0.5,
    x2: to.x + 0.5,
    y2: to.y + 0.5,
  });
}

/** @param {Maze} maze @param {Search} other What the other player has found of it. */
const ownMaze = (maze, other) =>
  grid(
    "own",
    { role: "img", "aria-label": word("yourMaze") },
    other.visited.map((square) => dot("circle.way", square)),
    barriers("line.barrier", maze.barriers),
    barriers("line.barrier.found", other.barriers),
    piece("fugitive", maze.fugitive),
    ![OUT, maze.fugitive].includes(other.at) && piece("detective", other.at),
  );
