/**
 * The page is described afresh at each change, and `patch` alters only what differs. So a button
 * under a finger survives another seat's step. Text only ever becomes a text node.
 *
 * @typedef {{name: string, props: Record<string, any>, children: Child[]}} Tag
 * @typedef {Tag | string | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * @param {string} name A tag and its classes: "button.key".
 * @param {Record<string, any>} props Attributes and `on…` handlers, and these: `key` tells siblings
 *   apart, `is` holds classes that come and go, `style` holds CSS properties, and `created` is
 *   called once.
 * @param {...(Child | Child[])} children
 * @returns {Tag}
 */
export const h = (name, props = {}, ...children) => ({ name, props, children: children.flat() });

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.flatMap((child) => {
    if (!child) return [];
    const index = spare.findIndex((node) => standsFor(node, child));
    const node = index < 0 ? create(parent, child) : spare.splice(index, 1)[0];
    if (typeof child !== "string") alter(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return [node];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

/** @param {Node} node @param {Tag | string} child */
function standsFor(node, child) {
  const old = drawn.get(node);
  if (typeof child === "string") return node instanceof Text;
  return old?.name === child.name && old.props.key === child.props.key;
}

/** @param {Element} parent @param {Tag | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const [tag, ...classes] = child.name.split(".");
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  element.classList.add(...classes);
  child.props.created?.(element);
  return element;
}

/** @param {HTMLElement} element @param {Tag} tag */
function alter(element, tag) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, tag);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name];
    if (value === old[name] || name === "key" || name === "created") continue;
    if (name.startsWith("on")) Object.assign(element, { [name]: value || null });
    else if (name === "is") {
      for (const each in { ...old.is, ...value }) element.classList.toggle(each, !!value?.[each]);
    } else if (name === "style") {
      for (const each in { ...old.style, ...value })
        element.style.setProperty(each, value?.[each] ?? "");
    } else if (name.startsWith("aria-") ? value === undefined : !value && value !== 0) {
      element.removeAttribute(name);
    } else element.setAttribute(name, String(value));
  }
  patch(element, tag.children);
}
