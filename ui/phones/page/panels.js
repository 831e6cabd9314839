/** A question that slides over the page. It is asked again of each new scene, so it stays true. */

import { h } from "./dom.js";
import { redraft } from "./drafts.js";
import { iconButton } from "./marks.js";
import { state, update } from "./state.js";
import { word } from "./words.js";

/** @param {() => Panel | null} panel It gives null once it has nothing left to ask. */
export function openPanel(panel) {
  if (!history.state) history.pushState("panel", "");
  update({ panels: [...state.panels, panel] });
}

export const closePanels = () => update({ panels: [] });

// The phone's own Back button closes a question rather than leaving the game.
addEventListener("popstate", closePanels);

export function topPanel() {
  const panel = state.panels[state.panels.length - 1]?.();
  if (!panel) {
    state.panels = [];
    return null;
  }
  /** @param {number} left How many stay open. */
  function dismiss(left) {
    if (panel?.draft) redraft(panel.draft, undefined);
    update({ panels: state.panels.slice(0, left) });
  }
  const close = () => dismiss(0);
  return h(
    "div.shade",
    {},
    h("div.outside", { onclick: !panel.draft && close }),
    h(
      "section.panel",
      {
        key: state.panels.length,
        role: "dialog",
        "aria-modal": true,
        "aria-labelledby": "question",
      },
      h(
        "header",
        {},
        state.panels.length > 1 && iconButton("back", word("back"), () => dismiss(-1)),
        h("h2", { id: "question" }, panel.title),
        iconButton("close", word("close"), close),
      ),
      h("div.stack.scrolls", {}, panel.body),
    ),
  );
}
