/** The way in: the code, then a seat. A phone that has a token goes straight to the table. */

import { h } from "./dom.js";
import { RETRY_MS, UNANSWERED, listen, post, randomId, stopListening } from "./link.js";
import { art, badge, inked } from "./marks.js";
import { isTv, recall, remember } from "./memory.js";
import { sendPlays } from "./plays.js";
import { notify, state, update } from "./state.js";
import { word } from "./words.js";

const POLL_MS = 2 * RETRY_MS;
const WRONG_CODE = 403;

let polling = 0;
/** An answer that comes after the player has gone on to something else is dropped. */
let attempt = 0;

/** Take up whatever was going on: at the start, and after any sleep. */
export function enter() {
  if (location.hash.length > 1) remember("code", location.hash.slice(1));
  if (state.door?.step === "asking") join(state.door.seat);
  else if (recall("token") && !state.door) sitDown();
  else knock();
}

function sitDown() {
  attempt++;
  clearTimeout(polling);
  update({ door: null });
  listen(forgetSeat);
  sendPlays();
}

function forgetSeat() {
  stopListening();
  for (const name of ["token", "person", "outbox", "drafts"]) remember(name, null);
  update({ scene: null, panels: [] });
  knock();
}

export async function leave() {
  const { status } = await post("leave", {});
  if (status === UNANSWERED) notify(word("reconnecting"));
  else forgetSeat();
}

/** @param {string} route @param {object} body @returns {Promise<Record<string, any> | null>} */
async function withCode(route, body) {
  const mine = ++attempt;
  clearTimeout(polling);
  const answer = await post(route, { code: recall("code"), ...body });
  if (mine !== attempt) return null;
  update({ isConnected: answer.status !== UNANSWERED });
  if (answer.status !== WRONG_CODE) return answer;
  remember("code", null);
  history.replaceState(null, "", location.pathname);
  update({ door: { step: "code" } });
  notify(answer.error);
  return null;
}

/** Show the seats, and keep them up to date. */
export async function knock() {
  if (!recall("code")) return update({ door: { step: "code" }, panels: [] });
  if (isTv) return join(null);
  const answer = await withCode("seats", {});
  if (!answer) return;
  if (answer.seats) {
    const seats = /** @type {Seat[]} */ (answer.seats).map((seat, number) => ({ ...seat, number }));
    update({ door: { step: "seats", seats }, panels: [] });
  } else if (answer.error) notify(answer.error);
  polling = setTimeout(knock, POLL_MS);
}

/**
 * A held seat is asked for until the touchscreen answers.
 * @param {Seat | null} seat
 */
async function join(seat) {
  remember("asker", recall("asker") ?? randomId());
  const answer = await withCode("join", {
    seat: seat?.number ?? null,
    person: seat?.person,
    asker: recall("asker"),
  });
  if (!answer) return;
  if (answer.token) {
    if (recall("token")) post("leave", {}, recall("token"));
    remember("token", answer.token);
    remember("person", seat);
    remember("outbox", null);
    state.scene = null;
    sitDown();
  } else if (answer.waiting || answer.status === UNANSWERED) {
    if (seat && answer.waiting) update({ door: { step: "asking", seat } });
    polling = setTimeout(join, RETRY_MS, seat);
  } else {
    notify(answer.error);
    polling = setTimeout(knock, isTv ? POLL_MS : 0);
  }
}

/** @param {Door} door */
export function doorway(door) {
  if (door.step === "code") return codeForm();
  if (door.step === "asking") {
    return h(
      "main.waiting",
      {},
      h("h1", {}, badge(door.seat)),
      h("p", {}, word("allowIt")),
      h("button.quiet", { onclick: knock }, word("back")),
    );
  }
  /** @param {Seat} seat */
  const button = (seat) =>
    h(
      "button.seat",
      { key: seat.person, is: { held: seat.held }, style: inked(seat), onclick: () => join(seat) },
      badge(seat),
      seat.held && h("small", {}, word("taken")),
    );
  const seats = door.seats.filter((seat) => !seat.is_opponent);
  return [
    h(
      "main.stack.scrolls.door",
      {},
      h("h1", {}, word("whoAreYou")),
      seats.length ? seats.map(button) : h("p.hint", {}, word("noSeats")),
    ),
    h(
      "footer.dock",
      {},
      recall("token")
        ? h("button.quiet", { key: "back", onclick: sitDown }, word("back"))
        : h("button.quiet", { onclick: () => join(null) }, word("justWatch")),
    ),
  ];
}

/** For a TV, which cannot scan, and for whoever typed the address. */
function codeForm() {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    remember("code", new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code"));
    knock();
  }
  const plain = {
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  };
  return h(
    "form.waiting",
    { onsubmit },
    art("shelf/meeple"),
    h("h1", {}, "Table Companion"),
    h("label", { for: "code" }, word("typeCode")),
    h("input", {
      id: "code",
      name: "code",
      required: true,
      maxlength: 20,
      autofocus: isTv,
      ...plain,
    }),
    h("button.primary", {}, word("join")),
    recall("token") && h("button.quiet", { type: "button", onclick: sitDown }, word("back")),
  );
}
