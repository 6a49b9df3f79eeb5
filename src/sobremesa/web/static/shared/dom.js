// Pages describe what should be there with `h`, and `show` changes only what differs.
// So a button under a finger, the focus and a scroll position all outlive somebody else's move.

import { STATIC } from "./boot.js";
import { keepSize, measureSoon } from "./measure.js";

const SVG = new Set(["svg", "g", "use", "path", "circle", "rect", "text", "symbol", "polyline", "line", "image"]);

/** @type {WeakMap<Element, Record<string, unknown>>} */
const properties = new WeakMap();

/**
 * Children are only ever nodes or text, so nobody's name can become markup.
 * @param {string} spec a tag with its classes, such as "button.big"
 * @param {Record<string, any>} [attributes] `key` names a child among its siblings; `is` adds classes; `has` adds
 *   each class whose selector matches something inside, since older browsers have no `:has()`
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(spec, attributes = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag)
  );
  const { is = {}, has = {}, style = {}, key, ...rest } = attributes;
  classes.push(...Object.keys(is).filter((name) => is[name]));
  if (classes.length) element.classList.add(...classes);
  if (key !== undefined) element.dataset.key = key;
  if (tag === "button") element.setAttribute("type", "button");
  for (const name in style) element.style.setProperty(name, String(style[name]));
  /** @type {Record<string, unknown>} */
  const live = {};
  for (const [name, value] of Object.entries(rest)) {
    // A handler that happened to return false would cancel its event.
    if (name.startsWith("on")) live[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
    else if (name === "checked" || name === "selected") live[name] = value;
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  properties.set(Object.assign(element, live), live);
  element.append(...nodes(children));
  for (const name in has) if (find(has[name], element)) element.classList.add(name);
  return element;
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [document.createTextNode(String(child))] : [];
}

/** @param {Node} node */
const kind = (node) => `${node.nodeName} ${/** @type {HTMLElement} */ (node).dataset?.key ?? ""}`;

/** Make `children` the contents of `parent`. @param {Element} parent @param {Child[]} children */
export function show(parent, ...children) {
  const focused = document.activeElement;
  patch(parent, nodes(children));
  measureSoon();
  // Moving an element among its siblings drops its focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {Element} parent @param {Node[]} wanted */
function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const kept = wanted.map((node) => {
    const index = spare.findIndex((old) => kind(old) === kind(node));
    return index < 0 ? node : update(spare.splice(index, 1)[0], node);
  });
  for (const old of spare) old.remove();
  kept.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  keepSize(/** @type {HTMLElement} */ (old), /** @type {HTMLElement} */ (fresh));
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content security policy forbids a style attribute, but not this.
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  const live = properties.get(fresh) ?? {};
  for (const name in properties.get(old)) if (!(name in live)) Object.assign(old, { [name]: null });
  properties.set(Object.assign(old, live), live);
  patch(old, [...fresh.childNodes]);
  return old;
}

/** An element that the page's template promises. @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | null} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** Write the keys of everything inside `element` in its `data-keys`, for styles that depend on them. @param {HTMLElement} element */
export function listKeys(element) {
  element.dataset.keys = findAll("[data-key]", element)
    .map(({ dataset }) => dataset.key)
    .join(" ");
}

/** A picture from art/icons.svg. @param {string} name */
export const icon = (name) =>
  h(`svg.icon.${name}`, { "aria-hidden": true }, h("use", { href: `${STATIC}/art/icons.svg#${name}` }));

/** The style that gives an element a player's colour. @param {string} colour */
export const painted = (colour) => ({ "--colour": `var(--${colour})` });
