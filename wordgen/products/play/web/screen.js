/** What every screen shares: colours and fonts, the top bar, the list of puzzles, and confetti. */

import { data, say } from "./data.js";
import { button, html, icon, setChildren } from "./elements.js";

/** @import { Puzzle } from "./data.js" */
/** @import { Child } from "./elements.js" */

const CONFETTI = 70;

export function loadFonts() {
  data.fonts.forEach((encoded, index) => {
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    document.fonts.add(new FontFace(`face${index}`, bytes));
  });
  for (const [role, faces] of Object.entries(data.stacks)) {
    const stack = [...faces.map((index) => `face${index}`), "system-ui", "sans-serif"];
    document.documentElement.style.setProperty(`--font-${role}`, stack.join());
  }
}

/**
 * @param {number} skin
 * @returns {Record<string, string>} Its colours, as style variables.
 */
function coloursOf(skin) {
  const pairs = Object.entries(data.skins[skin].variables);
  return Object.fromEntries(pairs.map(([name, colour]) => [`--${name}`, colour]));
}

/** @param {number} picture */
export function pictureOf(picture, alt = "") {
  return html("img", { class: "picture", src: data.pictures[picture], alt, draggable: "false" });
}

/**
 * A button with an icon, whose label shows where there is room.
 * @param {import("./elements.js").IconName} name Of both.
 * @param {() => void} action
 */
export function tool(name, action) {
  const attributes = { class: `tool ${name}`, title: say(name) };
  return button(attributes, action, icon(name), html("span", {}, say(name)));
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/**
 * Replace the whole page.
 * @param {object} screen
 * @param {number} screen.skin
 * @param {string} screen.title
 * @param {string} [screen.subtitle]
 * @param {number[]} [screen.decorations]
 * @param {Child[]} [screen.tools]
 * @param {HTMLElement} screen.main
 */
export function showScreen({ skin, title, subtitle, decorations = [], tools = [], main }) {
  for (const [name, colour] of Object.entries(coloursOf(skin))) {
    document.documentElement.style.setProperty(name, colour);
  }
  const heading = html("h1", { tabindex: -1, dir: "auto" }, title);
  const bar = html(
    "header",
    {},
    data.logo && html("img", { class: "logo", src: data.logo, alt: "" }),
    html("div", { class: "titles" }, heading, subtitle && html("p", { dir: "auto" }, subtitle)),
    html("div", { class: "decorations" }, ...decorations.map((one) => pictureOf(one))),
    ...tools,
    document.fullscreenEnabled && tool("full_screen", toggleFullScreen),
  );
  const wasShowing = document.querySelector("main");
  setChildren(document.body, bar, main);
  scrollTo(0, 0);
  if (wasShowing) heading.focus();
}

/**
 * A button that stands for a puzzle, in its own colours.
 * @param {Puzzle} puzzle
 * @param {{badge: string, label: string, detail: string, share: number}} face
 *   `share` is how much of it has been played, from 0 to 1.
 * @param {() => void} action
 */
export function puzzleButton(puzzle, { badge, label, detail, share }, action) {
  return button(
    { class: "choice", ...coloursOf(puzzle.skin), "--share": share },
    action,
    html("span", { class: "badge" }, badge ? badge : pictureOf(puzzle.decorations[0])),
    html("strong", { dir: "auto" }, label),
    html("small", { dir: "auto" }, detail),
    share > 0 && html("span", { class: "meter" }),
  );
}

/**
 * The tool that clears a puzzle, once the player has confirmed it.
 * @param {() => void} action
 */
export function againTool(action) {
  return tool("again", () => {
    const dialog = html(
      "dialog",
      { class: "panel", "aria-labelledby": "question" },
      html("h2", { id: "question" }, say("again_question")),
      button({ class: "plain" }, () => dialog.close(), say("cancel")),
      button({ class: "main" }, action, say("again")),
    );
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  });
}

export function celebrate() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) =>
    html("i", { "data-team": index % 4, "--x": Math.random(), "--late": Math.random() }),
  );
  document.querySelector(".confetti")?.remove();
  document.body.append(html("div", { class: "confetti" }, ...pieces));
}
