/** Plays go out in order. Each is kept, with its id, until it is answered: none is played twice. */

import { h } from "./dom.js";
import { identity, redraft } from "./drafts.js";
import { RETRY_MS, UNANSWERED, pause, post, randomId } from "./link.js";
import { recall, remember } from "./memory.js";
import { closePanels } from "./panels.js";
import { game, notify, update } from "./state.js";

const SETTLING_MS = 300;
const TOO_MANY = 429;

/** @returns {{id: string, revision: number, action: Action, offer?: string}[]} */
const outbox = () => recall("outbox") ?? [];

/** @param {Action} action @param {string} [offer] The identity of the one that it comes from. */
export function play(action, offer) {
  remember("outbox", [...outbox(), { id: randomId(), revision: game()?.revision, action, offer }]);
  update();
  sendPlays();
}

/** @param {Offer} offer */
const isOnItsWay = (offer) => outbox().some((each) => each.offer === identity(offer));

/** @param {Offer} offer @param {Action} action */
export function playOffer(offer, action) {
  if (!isOnItsWay(offer)) play(action, identity(offer));
}

let isSending = false;

export async function sendPlays() {
  if (isSending) return;
  isSending = true;
  while (outbox().length) {
    const { offer, ...sent } = outbox()[0];
    const { status, error } = await post("play", sent);
    if (status === UNANSWERED || status === TOO_MANY) {
      await pause(RETRY_MS);
      continue;
    }
    remember(
      "outbox",
      outbox().filter((each) => each.id !== sent.id),
    );
    if (error) notify(error);
    else if (offer) {
      closePanels();
      redraft(offer, undefined);
    } else update();
  }
  isSending = false;
}

/**
 * A button that has just appeared ignores the second half of a double tap.
 * @param {HTMLElement} element
 */
export function settling(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLING_MS);
}

/**
 * @param {Offer} offer
 * @param {Action | false} action None while a blank is wrong.
 * @param {boolean} isPrimary
 * @param {Child | Child[]} label
 */
export const playButton = (offer, action, isPrimary, label) =>
  h(
    "button.offer",
    {
      key: identity(offer),
      is: { primary: isPrimary },
      "aria-busy": isOnItsWay(offer),
      disabled: !action || game()?.spinning,
      created: settling,
      onclick: () => action && playOffer(offer, action),
    },
    label,
  );
