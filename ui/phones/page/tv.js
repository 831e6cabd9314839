/** The page across the room. It joins as a watcher, so it is never sent a secret. */

import { h } from "./dom.js";
import { menuButton } from "./menu.js";
import { picture } from "./pictures.js";
import { log, result, situation, timer, title, waiting } from "./table.js";
import { ownTracks, players } from "./tracks.js";
import { word } from "./words.js";

/** @param {Scene | null} scene @returns {Child[]} */
export function tv(scene) {
  if (!scene) return [h("header.bar", {}, menuButton()), waiting(word("noGame"), word("willShow"))];
  const drawing = picture(scene);
  // A sheet and the searches name the players themselves, and take their place.
  const isWhole = !!drawing && scene.picture?.kind !== "wheel";
  const aside = scene.result
    ? [result(scene)]
    : [
        timer(scene),
        ownTracks(scene),
        !isWhole && drawing,
        situation(scene),
        (isWhole || !drawing) && log(scene),
      ];
  return [
    h("header.bar", {}, title(scene), menuButton()),
    h(
      "main.stage",
      { is: { whole: isWhole } },
      isWhole ? drawing : players(scene),
      h("aside", {}, aside),
    ),
  ];
}
