/** Building the page. Text only ever enters it as text nodes, never as markup. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. A function is a listener (`onclick`), true is an empty attribute, and false is none.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. The keyboard's focus returns to the element with the same id.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, string | boolean>} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/** An address for an SVG picture. In an `img` it can run no script. @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "ink-saver" as "Ink saver". @param {string} name */
export function titled(name) {
  return (
    name.charAt(0).toUpperCase() +
    name
      .slice(1)
      .replaceAll("-", " ")
      .replace(/,(?=\w)/g, ", ")
  );
}
