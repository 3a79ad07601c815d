/** Progress, kept in the browser where it allows that, and otherwise until the page is closed. */

import { data } from "./data.js";

/** @type {Map<string, string>} */
const kept = new Map();

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const json = JSON.stringify(value);
  kept.set(name, json);
  try {
    localStorage.setItem(`wordgen-play:${data.key}:${name}`, json);
  } catch {
    // Storage is full, or refused, as in a sandboxed frame.
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    const json = kept.get(name) ?? localStorage.getItem(`wordgen-play:${data.key}:${name}`);
    return JSON.parse(json ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}
