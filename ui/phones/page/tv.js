/** The page across the room. It joins as a watcher, so it is never sent a secret. */

import { h } from "./dom.js";
import { menuButton } from "./menu.js";
import { picture } from "./pictures.js";
import { sheet } from "./sheet.js";
import { covers, faceOf, log, result, situation, title, waiting } from "./table.js";
import { isCrowded, ownTracks, players, tracksAsSheet } from "./tracks.js";
import { word } from "./words.js";

/** In letters. Longer news is set smaller, to leave the sheet its room. */
const LONG_NEWS = 100;

/** @param {Scene | null} scene @returns {Child[]} */
export function tv(scene) {
  if (!scene) return [h("header.bar", {}, menuButton()), waiting(word("noGame"), word("willShow"))];
  const kind = scene.picture?.kind;
  // A sheet and the searches name the players themselves, and take their place.
  const namesPlayers = kind === "sheet" || kind === "searches";
  const tally =
    scene.picture?.kind === "sheet" ? scene.picture : !namesPlayers && tracksAsSheet(scene);
  const isWide = namesPlayers || !!tally || isCrowded(scene);
  const hasLog = !kind && !isWide;
  const numbers = ownTracks(scene);
  const beside = scene.result
    ? [result(scene)]
    : [
        numbers || (hasLog && covers([faceOf(scene)])),
        kind === "wheel" && picture(scene),
        hasLog && log(scene),
      ];
  const said = situation(scene);
  const news = !hasLog && (kind === "sheet" || !said) && scene.log[0];
  return [
    h("header.bar", {}, title(scene), menuButton()),
    h(
      "main.stage",
      { is: { wide: isWide } },
      tally ? sheet(scene, tally) : namesPlayers ? picture(scene) : players(scene),
      beside.some(Boolean) && h("aside", {}, beside),
    ),
    !scene.result &&
      h(
        "footer.caption",
        {},
        said,
        news && h("p.news", { is: { long: news.length > LONG_NEWS } }, news),
      ),
  ];
}
