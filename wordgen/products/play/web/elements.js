/** Making elements. Strings become text, never markup. */

/**
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {Node | string | false | null | undefined} Child
 */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes Those that start with "--" are style variables.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (name.startsWith("--")) element.style.setProperty(name, `${value}`);
    else element.setAttribute(name, `${value}`);
  }
  return setChildren(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * How many ems wide a text is in the title font, so that a style can fit it to its place.
 * @param {string} text
 */
export function widthOf(text) {
  const context = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));
  context.font = `100px ${document.documentElement.style.getPropertyValue("--font-title")}`;
  return context.measureText(text).width / 100;
}

const ICONS = {
  back: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 21h6M9 17v-2a6 6 0 1 1 6 0v2z",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  full_screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  found: "m5 13 5 5 9-11",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}
