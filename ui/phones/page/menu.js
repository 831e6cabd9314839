/** The discreet menu: the language, the seat, and the other pages. */

import { h } from "./dom.js";
import { enter, knock, leave } from "./door.js";
import { iconButton } from "./marks.js";
import { isTv, recall } from "./memory.js";
import { closePanels, openPanel } from "./panels.js";
import { game, notify } from "./state.js";
import { language, loadWords, word } from "./words.js";

const LANGUAGES = { fr: "Français", en: "English" };

export const menuButton = () => iconButton("menu", word("menu"), () => openPanel(menu));

/** @param {string} code */
async function speak(code) {
  try {
    await loadWords(code);
  } catch {
    return notify(word("reconnecting"));
  }
  closePanels();
  enter();
}

/** @returns {Panel} */
function menu() {
  const languages = Object.entries(LANGUAGES).map(([code, name]) =>
    h(
      "button.chip",
      { lang: code, "aria-pressed": code === language(), onclick: () => speak(code) },
      name,
    ),
  );
  const own = [
    (!recall("person") || game()?.viewer === null) &&
      h("button.quiet", { onclick: knock }, word("takeSeat")),
    recall("person") && h("button.quiet", { onclick: leave }, word("leaveSeat")),
    h("a.quiet", { href: `/tv#${recall("code") ?? ""}` }, word("tv")),
    h("a.quiet", { href: "/files" }, word("files")),
  ];
  return { title: word("menu"), body: [h("div.chips", {}, languages), ...(isTv ? [] : own)] };
}
