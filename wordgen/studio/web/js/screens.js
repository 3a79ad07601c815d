/** The screens, and the few choices that each has up front. All else comes from the specs. */
/** @import {Forms} from "./types.js" */

/**
 * @typedef {object} Screen
 * @property {string} path Its address after #/, such as "homewords/validate".
 * @property {string} title
 * @property {string} [section] The heading in the top bar that it shares with others.
 * @property {string[]} [front] Options that are not folded away.
 * @property {string} [sampled] The option whose choices are small pages: see catalogue.py.
 * @property {string} [again] The button that changes the seed.
 * @property {string} [start] The button that starts it, if it is too slow to follow typing.
 * @property {string} [hint] What happens when no words are given.
 * @property {(root: HTMLElement, forms: Forms, leaving: AbortSignal) => unknown} [show]
 *   Fills `root`, for a screen that is not a product's.
 */

const HOMEWORDS = {
  section: "HomeWords",
  front: ["tiles", "dictionary", "lang", "games", "paper"],
};

/** @type {Screen[]} */
const DESIGNED = [
  {
    path: "sheets",
    title: "Worksheets",
    front: ["title", "difficulty", "shape", "style", "pictures", "bank", "paper"],
    sampled: "style",
    again: "Another grid",
  },
  {
    path: "cards",
    title: "Cards",
    front: ["count", "difficulty", "brand", "template", "title", "paper"],
    sampled: "brand",
    again: "Another deck",
    hint: "With no words of your own, each game takes a theme.",
  },
  {
    path: "book",
    title: "Book",
    front: ["title", "author", "count", "difficulty", "brand", "trim", "large_print", "cover"],
    sampled: "brand",
    again: "Other puzzles",
    hint: "With no words of your own, each puzzle takes a theme.",
  },
  {
    path: "kit",
    title: "Game kit",
    front: ["classroom", "deck", "template", "brand", "title", "paper", "press"],
  },
  { ...HOMEWORDS, path: "homewords/validate", title: "Review", start: "Review the design" },
  {
    section: "HomeWords",
    path: "homewords/play",
    title: "Play",
    show: async (...given) => (await import("./homewords/screen.js")).showHomeWords(...given),
  },
  {
    ...HOMEWORDS,
    path: "homewords/kit",
    title: "Print the game",
    front: ["tiles", "dictionary", "spelling_list", "page_lang", "paper", "press"],
  },
  { ...HOMEWORDS, path: "homewords/words", title: "Winning words" },
  { ...HOMEWORDS, path: "homewords/compare", title: "Compare", start: "Compare the designs" },
  { section: "More", path: "solve", title: "Proofread a puzzle", start: "Proofread it" },
  {
    section: "More",
    path: "calibrate",
    title: "Test your printer",
    front: ["template", "paper", "back_offset"],
  },
];

/** Every screen, with a plain one for each product that is not named above. @param {Forms} forms */
export function allScreens(forms) {
  const paths = Object.keys(forms.products).map((name) => name.replace(" ", "/"));
  const others = paths
    .filter((path) => !DESIGNED.some((screen) => screen.path === path))
    .map((path) => ({
      ...(path.startsWith("homewords/") ? HOMEWORDS : { section: "More" }),
      path,
      title: path.replace(/.*\//, "").replace(/^./, (first) => first.toUpperCase()),
      start: "Start",
    }));
  /** @type {Screen[]} */
  const screens = [...DESIGNED.filter(({ path, show }) => show || paths.includes(path)), ...others];
  return screens;
}
