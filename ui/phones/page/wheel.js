/** The spinner, drawn to its odds. Its needle whirls until the table has shown the result. */

import { h } from "./dom.js";

/** As on the touchscreen and the printed dial. */
const COLOURS = ["pink", "white", "green", "blue", "black", "yellow", "amber", "orange"];
const RADIUS = 100;
/** How far from the centre a name may go, clear of the needle. */
const REACH = 93;
/** In degrees. A narrower wedge has no room for its name. */
const NARROWEST = 7;
/** The degrees that a letter takes when it stands upright near the rim. */
const LETTER = 6.5;

/** @param {number} angle Clockwise from the top. @param {number} reach */
function towards(angle, reach = RADIUS) {
  const radians = (angle * Math.PI) / 180;
  return `${reach * Math.sin(radians)} ${-reach * Math.cos(radians)}`;
}

/**
 * Upright if it fits across its wedge, and otherwise along the radius.
 * @param {string} text
 * @param {number} middle
 * @param {number} span
 */
function name(text, middle, span) {
  if (text.length <= 4 && text.length * LETTER <= span) {
    const transform = `translate(${towards(middle, 0.79 * RADIUS)})`;
    return h("text", { transform, "text-anchor": "middle", "font-size": 16 }, text);
  }
  const side = middle < 180 ? 1 : -1;
  const place = { x: side * REACH, transform: `rotate(${middle - side * 90})` };
  // The wedge narrows towards the centre, and must still be a line high where the name ends.
  const spread = (span * Math.PI) / 180;
  const fitting = (REACH * spread) / (1 + 0.55 * text.length * spread);
  const size = Math.min(15, fitting, 130 / text.length);
  return h(
    "text",
    { ...place, "text-anchor": side > 0 ? "end" : "start", "font-size": size },
    text,
  );
}

/** @param {Wheel} wheel @param {boolean} isSpinning */
export function wheel({ wedges, angle, result }, isSpinning) {
  const whole = wedges.reduce((sum, wedge) => sum + wedge.weight, 0);
  const landed = isSpinning || result === null ? null : wedges[result];
  // Where wedges have outcomes, they show those, and one that has none is left dark.
  const hasOutcomes = wedges.some((wedge) => wedge.note);
  let end = 0;
  const drawn = wedges.map((wedge, index) => {
    const [start, span] = [end, (360 * wedge.weight) / whole];
    const middle = start + span / 2;
    end += span;
    const place = index % COLOURS.length;
    // The last wedge lies beside the first, so they must not share a colour.
    const colour = index === wedges.length - 1 && !place ? "blue" : COLOURS[place];
    const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
    return h(
      "g.wedge",
      {
        is: { dark: hasOutcomes && !wedge.note, faded: landed && landed !== wedge },
        style: { "--wedge": `var(--${wedge.is_dire ? "red" : colour})` },
      },
      h("path", { d: `M0 0L${towards(start)}${arc} ${towards(middle)}${arc} ${towards(end)}z` }),
      span >= NARROWEST && name(wedge.note || wedge.label, middle, span),
    );
  });
  // It points from outside the rim, where it can hide no name.
  const needle = h(
    "g.needle",
    { is: { spinning: isSpinning }, style: { "--angle": `${angle ?? 180}deg` } },
    h("path", { d: "M0-94 11-112H-11z" }),
  );
  return h(
    "figure.wheel",
    {},
    h("svg", { viewBox: "-114 -114 228 228", "aria-hidden": true }, drawn, needle),
    h("figcaption", {}, landed && [h("b", {}, landed.label), landed.note]),
  );
}
