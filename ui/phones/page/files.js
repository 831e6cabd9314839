/**
 * The page of files: each row asks the touchscreen, then moves one kind of file.
 *
 * @typedef {{id: string, label: string}} Thing
 * @typedef {{file: File, name: string}} Photo
 */

import { h, patch } from "./dom.js";
import { recall } from "./memory.js";
import { language } from "./words.js";

const THUMBNAIL = 96;

/** @type {Record<string, string>} */
let words = {};
/** @type {Record<string, Thing[]>} */
let things = {};
/** @type {Record<string, string>} */
const chosen = {};
/** @type {Photo[]} */
let photos = [];
let status = { text: "", failed: false };
let isBusy = false;

/** @param {string} url @param {object} [body] */
async function call(url, body) {
  const isJson = body && !(body instanceof FormData);
  const headers = new Headers({ Authorization: `Bearer ${recall("token")}` });
  if (isJson) headers.set("Content-Type", "application/json");
  const answer = await fetch(`${url}?lang=${language()}`, {
    method: body ? "POST" : "GET",
    headers,
    body: isJson ? JSON.stringify(body) : /** @type {FormData | undefined} */ (body),
  }).catch(() => Promise.reject(new Error(words.unreachable)));
  const data = await answer.json();
  if (!answer.ok) throw new Error(data.error);
  return data;
}

/** @param {string} text */
function tell(text, failed = false) {
  status = { text, failed };
  draw();
}

/** @param {() => Promise<void>} work */
async function attempt(work) {
  isBusy = true;
  try {
    await work();
    ({ words, things } = await call("/api/files"));
  } catch (error) {
    tell(/** @type {Error} */ (error).message, true);
  }
  isBusy = false;
  draw();
}

/** @param {string} kind */
const choice = (kind) => chosen[kind] ?? things[kind]?.[0]?.id ?? "";

/** @param {string} kind */
async function download(kind) {
  tell(words.asking);
  const { url } = await call("/api/files/download", { kind, of: choice(kind) });
  Object.assign(document.createElement("a"), { href: url, download: "" }).click();
  tell(words.downloading);
}

/** @param {string} kind @param {Photo[]} files @param {string} of */
async function upload(kind, files, of = "") {
  tell(words.asking);
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  const { url } = await call("/api/files/upload", { kind, of, size });
  tell(words.sending);
  const form = new FormData();
  for (const { file, name } of files) form.append("file", file, name);
  const { worked, lines } = await call(url, form);
  photos = [];
  tell([...(worked && kind === "record" ? [words.done] : []), ...lines].join("\n"), !worked);
}

/** A card is named after its file, and a phone's camera gives no useful name. */
function sendPhotos() {
  const named = photos.map(({ file, name }) => ({
    file,
    name: `${name}${/\.[^.]*$/.exec(file.name)?.[0] ?? ".jpg"}`,
  }));
  return attempt(() => upload("photos", named, choice("photos")));
}

/** @param {string} kind */
const picker = (kind) =>
  h(
    "select",
    { "aria-label": words[kind], onchange: (/** @type {any} */ e) => (chosen[kind] = e.target.value) },
    things[kind].map(({ id, label }) => h("option", { value: id, selected: id === choice(kind) }, label)),
  );

/** @param {string} kind */
const downloadRow = (kind) =>
  things[kind]?.length !== 0 &&
  h(
    "div.file",
    { key: kind, role: "group", "aria-label": `${words.download}, ${words[kind]}` },
    h("b", {}, words[kind]),
    things[kind] && picker(kind),
    h("button", { onclick: () => attempt(() => download(kind)) }, words.save),
  );

/** @param {string} kind */
function uploadRow(kind) {
  const isPhotos = kind === "photos";
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (isPhotos) {
      photos = files.map((file) => ({ file, name: file.name.replace(/\.[^.]*$/, "") }));
      tell("");
    } else if (files.length) attempt(() => upload(kind, [{ file: files[0], name: files[0].name }]));
  }
  const onclick = (/** @type {any} */ event) => event.target.nextSibling.click();
  return h(
    "div.file",
    { key: kind, role: "group", "aria-label": `${words.upload}, ${words[kind]}` },
    h("b", {}, words[kind]),
    h("button", { onclick }, words.choose),
    h("input", { type: "file", hidden: true, multiple: isPhotos, accept: isPhotos && "image/*", onchange }),
  );
}

/** @param {HTMLCanvasElement} canvas @param {File} file */
async function paint(canvas, file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return;
  const scale = THUMBNAIL / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  canvas.getContext("2d")?.drawImage(picture, (THUMBNAIL - width) / 2, (THUMBNAIL - height) / 2, width, height);
  picture.close();
}

/** One at a time: a phone has no room for many photos at their full size. */
let painted = Promise.resolve();

/** @param {Photo} photo */
const photoRow = (photo) =>
  h(
    "div.file",
    { key: photo },
    h("canvas", {
      width: THUMBNAIL,
      height: THUMBNAIL,
      created: (/** @type {HTMLCanvasElement} */ canvas) => (painted = painted.then(() => paint(canvas, photo.file))),
    }),
    h("input", {
      value: photo.name,
      "aria-label": words.card,
      placeholder: words.card,
      oninput: (/** @type {any} */ e) => (photo.name = e.target.value),
    }),
  );

const naming = () => [
  h("h3", {}, words.deck),
  picker("photos"),
  h("h3", {}, words.card),
  ...photos.map(photoRow),
  h(
    "div.ways",
    {},
    h("button", { onclick: () => ((photos = []), tell("")) }, words.cancel),
    h("button.primary", { onclick: sendPhotos }, words.send),
  ),
];

const rows = () => [
  h("h3", {}, words.download),
  ...["backup", "record", "deck", "game-file", "report"].map(downloadRow),
  h("h3", {}, words.upload),
  ...["game-file", "photos", "deck", "record", "backup"].map(uploadRow),
];

function draw() {
  document.documentElement.lang = language();
  const back = h("a.quiet", { href: "/" }, words.back ?? "Table Companion");
  const form = words.title && h("fieldset", { disabled: isBusy }, photos.length ? naming() : rows());
  patch(document.body, [
    h(
      "div.page",
      {},
      h("header.bar", {}, h("h1", {}, words.title), back),
      h("main.stack.scrolls", {}, form),
      h("output", { is: { failed: status.failed } }, status.text),
    ),
  ]);
}

attempt(async () => {});
