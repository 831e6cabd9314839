/** The spinner, drawn to its odds. Its needle whirls until the table itself has shown the result. */

import { h } from "./dom.js";

const COLOURS = ["green", "blue", "black", "yellow", "amber", "orange", "pink", "white"];
const RADIUS = 100;
/** In degrees. A narrower wedge has no room for its name. */
const NARROWEST = 7;

/** @param {number} angle Clockwise from the top. */
function onRim(angle) {
  const radians = (angle * Math.PI) / 180;
  return `${RADIUS * Math.sin(radians)} ${-RADIUS * Math.cos(radians)}`;
}

/** @param {Wheel} wheel @param {boolean} isSpinning */
export function wheel({ wedges, angle, result }, isSpinning) {
  const whole = wedges.reduce((sum, wedge) => sum + wedge.weight, 0);
  const landed = isSpinning || result === null ? null : wedges[result];
  // Where wedges have outcomes, they show those, and one that has none is left dark.
  const hasOutcomes = wedges.some((wedge) => wedge.note);
  let end = 0;
  const drawn = wedges.map((wedge, index) => {
    const start = end;
    const span = (360 * wedge.weight) / whole;
    const middle = start + span / 2;
    end += span;
    const words = wedge.note || wedge.label;
    const arc = `A${RADIUS} ${RADIUS} 0 0 1`;
    const side = middle < 180 ? 1 : -1;
    // The last wedge lies beside the first, so they must not share a colour.
    const colour =
      index && index === wedges.length - 1 ? index % COLOURS.length || 3 : index % COLOURS.length;
    return h(
      "g.wedge",
      {
        is: { blank: hasOutcomes && !wedge.note, landed: landed === wedge },
        style: { "--wedge": `var(--${COLOURS[colour]})` },
      },
      h("path", { d: `M0 0L${onRim(start)}${arc} ${onRim(middle)}${arc} ${onRim(end)}z` }),
      span >= NARROWEST &&
        h(
          "text",
          {
            x: side * (RADIUS - 5),
            transform: `rotate(${middle - side * 90})`,
            "text-anchor": side > 0 ? "end" : "start",
            "font-size": Math.min(15, span * 0.8, 130 / words.length),
          },
          words,
        ),
    );
  });
  const needle = h(
    "g.needle",
    { is: { spinning: isSpinning }, style: { "--angle": `${angle ?? 180}deg` } },
    h("path", { d: "M0-58 9 6H-9z" }),
    h("circle", { r: 11 }),
  );
  return h(
    "figure.wheel",
    { is: { landed } },
    h("svg", { viewBox: "-102 -102 204 204", "aria-hidden": true }, drawn, needle),
    h("figcaption", {}, landed && [h("b", {}, landed.label), landed.note]),
  );
}
