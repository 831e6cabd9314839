/** Draws the page at each change, and takes up the thread whenever the phone wakes. */

import { h, patch } from "./dom.js";
import { doorway, enter } from "./door.js";
import { RETRY_MS, giveUpWaiting, pause, stopListening } from "./link.js";
import { isTv } from "./memory.js";
import { topPanel } from "./panels.js";
import { phone } from "./phone.js";
import { drawWith, game, state, update } from "./state.js";
import { faceOf } from "./table.js";
import { tv } from "./tv.js";
import { loadWords, word } from "./words.js";

const BUZZ_MS = 200;

let wasAwaited = false;
let lastNews = "";

function draw() {
  const scene = state.door ? null : game();
  document.documentElement.dataset.game = scene ? faceOf(scene) : "";
  document.documentElement.dataset.colour = scene?.game.look.colour ?? "";
  document.title = scene?.game.title ?? "Table Companion";
  const page = state.door ? doorway(state.door) : state.scene && (isTv ? tv : phone)(scene);
  const panel = topPanel();
  patch(document.body, [
    h("div.page", { inert: !!panel, "data-revision": scene?.revision }, page),
    panel,
    !state.isConnected && h("p.offline", { role: "status" }, word("reconnecting")),
    state.notice && h("p.notice", { role: "alert" }, state.notice),
  ]);
  const isAwaited = !!scene?.prompt?.is_awaited;
  if (isAwaited && !wasAwaited) navigator.vibrate?.(BUZZ_MS);
  wasAwaited = isAwaited;
  // What is new for this seat is at the top of the page, wherever it was left.
  const inView = scene?.offers.filter((each) => each.is_open).map((each) => each.label);
  const news = `${scene?.prompt?.title} ${inView} ${!scene?.result}`;
  if (news !== lastNews) document.querySelector("main")?.scrollTo(0, 0);
  lastNews = news;
}

function wake() {
  if (document.hidden) return stopListening();
  giveUpWaiting();
  enter();
}

async function start() {
  while (
    await loadWords().then(
      () => false,
      () => true,
    )
  )
    await pause(RETRY_MS);
  drawWith(draw);
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("hashchange", wake);
  addEventListener("offline", () => update({ isConnected: false }));
  enter();
}

document.documentElement.classList.toggle("tv", isTv);
start();
