/** The page across the room. It joins as a watcher, so it is never sent a secret. */

import { h } from "./dom.js";
import { menuButton } from "./menu.js";
import { picture } from "./pictures.js";
import { covers, faceOf, log, result, situation, title, waiting } from "./table.js";
import { ownTracks, players } from "./tracks.js";
import { word } from "./words.js";

/** @param {Scene | null} scene @returns {Child[]} */
export function tv(scene) {
  if (!scene) return [h("header.bar", {}, menuButton()), waiting(word("noGame"), word("willShow"))];
  // A sheet and the searches name the players themselves, and take their place.
  const isWhole = !!scene.picture && scene.picture.kind !== "wheel";
  const beside = scene.result ? [result(scene)] : [ownTracks(scene), !isWhole && picture(scene)];
  const hasWheel = !scene.result && scene.picture?.kind === "wheel";
  if (!isWhole && !beside.some(Boolean)) beside.push(covers([faceOf(scene)]));
  if (!isWhole && !hasWheel && !scene.result) beside.push(log(scene));
  return [
    h("header.bar", {}, title(scene), menuButton()),
    h(
      "main.stage",
      { is: { whole: isWhole } },
      isWhole ? picture(scene) : players(scene),
      beside.some(Boolean) && h("aside", {}, beside),
    ),
    !scene.result &&
      h(
        "footer.caption",
        {},
        situation(scene) || (scene.log[0] && h("p.situation", {}, scene.log[0])),
      ),
  ];
}
