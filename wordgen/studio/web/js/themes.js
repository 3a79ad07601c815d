/** The dialog in which a bundled theme is chosen. */
/** @import {Work} from "./work.js" */
import { catalogue, refusalIn } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, fill, h, svgAddress } from "./dom.js";

/** @typedef {{name: string, title: string, picture: string, ground: string, words: string}} Theme */

/** @param {Work} work @param {string[]} kept Themes that the new one joins. */
export async function chooseTheme(work, kept = []) {
  const { body, close } = dialog("Choose a theme", "wide");
  /** @type {{pictures: Record<string, string>, themes: Record<string, Theme[]>}} */
  let found;
  try {
    found = await catalogue("themes");
  } catch (error) {
    return fill(body, h("p", { class: "message error" }, refusalIn(error)?.text));
  }
  const codes = Object.keys(found.themes);
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search themes",
  });
  const language = h(
    "select",
    { "aria-label": "Language of the themes", disabled: kept.length > 0 },
    codes.map((value) => h("option", { value }, work.forms.languages[value])),
  );
  language.value = codes.find((code) => code === work.values.lang) ?? work.state.themeLang;
  const tile = (/** @type {Theme} */ theme) => {
    const choose = () => {
      close();
      work.state.themeLang = language.value;
      work.set({ theme: [...new Set([...kept, theme.name])], lang: null }, true);
    };
    const picture = h("img", { alt: "", src: svgAddress(found.pictures[theme.picture]) });
    const made = button([picture, theme.title], choose, { class: "theme" });
    made.style.background = theme.ground;
    return made;
  };
  const grid = h("div", { class: "themes" });
  const show = () => {
    const has = (/** @type {string} */ text) =>
      text.toLowerCase().includes(search.value.trim().toLowerCase());
    const all = found.themes[language.value];
    const titles = all.filter(({ title }) => has(title));
    const matches = new Set([...titles, ...all.filter(({ words }) => has(words))]);
    fill(grid, matches.size ? [...matches].map(tile) : h("p", {}, "No theme has that."));
  };
  search.oninput = language.onchange = show;
  fill(body, h("div", { class: "row whole" }, search, language), grid);
  show();
  search.focus();
}
