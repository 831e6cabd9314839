/** A game's public picture, by its kind. */

import { searches } from "./searches.js";
import { stackedSheets } from "./sheet.js";
import { wheel } from "./wheel.js";

/** @param {Scene} scene @returns {Child} */
export function picture(scene) {
  switch (scene.picture?.kind) {
    case "wheel":
      return wheel(scene.picture, scene.spinning);
    case "sheet":
      return stackedSheets(scene, scene.picture);
    case "searches":
      return searches(scene, scene.picture);
    default:
      return null;
  }
}
