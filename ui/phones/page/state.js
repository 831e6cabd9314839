/** All that the page shows. None of it is the game's: each scene replaces the last one whole. */

const NOTICE_MS = 5000;

export const state = {
  /** @type {Scene | NoGame | null} */
  scene: null,
  /** When the scene arrived, by `performance.now`. */
  arrived: 0,
  isConnected: true,
  /** @type {Door | null} While there is one, it is shown in place of the scene. */
  door: null,
  /** @type {(() => Panel | null)[]} The questions that are open, of which the last is shown. */
  panels: [],
  notice: "",
};

let draw = () => {};

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  draw();
}

export const game = () => (state.scene?.view ? state.scene : null);

let fading = 0;

/** @param {string} notice */
export function notify(notice) {
  clearTimeout(fading);
  fading = setTimeout(update, NOTICE_MS, { notice: "" });
  update({ notice });
}
