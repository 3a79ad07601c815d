/** The column of options: a few up front, as pictures where they can be, and the rest folded. */
/** @import {Option} from "./types.js" */
/** @import {Screen} from "./screens.js" */
/** @import {Work} from "./work.js" */
import { catalogue, refusalIn } from "./backend.js";
import { h, svgAddress, titled } from "./dom.js";
import { field, fileChips, keepsItsOwn, messagePlace, ownFile, usually } from "./fields.js";
import { icon, levelPicture, shapePicture } from "./icons.js";

/** @type {Record<string, string>} The other "Output" options are in the dialog of files. */
const FOLD_NAMES = { Output: "Seed", Words: "Language and words", Options: "Other" };

const LAST_FOLDS = ["Words", "Reading a list", "Options", "Output"];

/** @type {Map<string, boolean>} Folds stay as they were when the form is drawn again. */
const unfolded = new Map();

/** @param {string} title @param {import("./dom.js").Child[]} content */
export function fold(title, content, open = false) {
  const summary = h("summary", { id: `fold-${title.replaceAll(" ", "-")}` }, title, icon("next"));
  const body = h("div", { class: "fields" }, content);
  const details = h("details", { class: "fold", open: unfolded.get(title) ?? open }, summary, body);
  details.ontoggle = () => unfolded.set(title, details.open);
  return details;
}

/** Those that can be changed now, each after any that it needs, and only once that is on. @param {Work} work */
export function relevant(work) {
  const { options, values } = work;
  const isOn = (/** @type {Option} */ option) => values[option.name] ?? work.defaultOf(option);
  const isFree = (/** @type {Option} */ { needs }) =>
    !options.some(({ name, control }) => name === needs && control === "flag");
  /** @param {Option} option @returns {Option[]} */
  const withFollowers = (option) => [
    option,
    ...options
      .filter(
        (one) => !isFree(one) && one.needs === option.name && (isOn(option) || one.name in values),
      )
      .flatMap(withFollowers),
  ];
  return options.filter(isFree).flatMap(withFollowers);
}

/** The options that choose which files are written. @param {Option} option */
export const isFormat = (option) => option.group === "Output" && option.name !== "seed";

/**
 * @param {Work} work
 * @param {Screen} screen
 * @param {string[]} elsewhere Options that another column shows.
 * @param {HTMLElement} [command]
 */
export function optionFields(work, screen, elsewhere, command) {
  const options = relevant(work).filter((one) => !elsewhere.includes(one.name) && !isFormat(one));
  const files = options.filter((one) => one.control === "file").map(({ name }) => name);
  const names = new Set([work.product.argument, ...(screen.front ?? files)]);
  const front = [...names].flatMap((name) => options.filter((one) => one.name === name));
  const others = options.filter((one) => !front.includes(one));
  const place = (/** @type {string} */ group) => LAST_FOLDS.indexOf(group);
  const groups = [...new Set(others.map(({ group }) => group))].sort((a, b) => place(a) - place(b));
  const folds = groups.map((group) => {
    const fields = others.filter((one) => one.group === group).map((one) => field(one, work));
    return fold(FOLD_NAMES[group] ?? group, fields);
  });
  const extras = fileChips(work.otherFiles, work);
  const shown = front.map((option) => frontField(option, work, screen));
  return [
    h("div", { class: "fields" }, shown),
    folds.length > 0 && h("h2", {}, "More options"),
    h(
      "div",
      {},
      folds,
      extras.length > 0 && fold("Added files", [h("div", { class: "row" }, extras)]),
      command && fold("The same as a command", [command]),
    ),
  ];
}

/** @param {Option} option @param {Work} work @param {Screen} screen */
function frontField(option, work, screen) {
  const { shapes } = work.forms;
  if (option.name === "difficulty") return tiles(option, work, "levels", levelPicture);
  if (option.name === "shape") {
    const choices = Object.keys(shapes);
    return tiles({ ...option, choices }, work, "shapes", (name) => shapePicture(shapes[name]));
  }
  if (option.name === screen.sampled) {
    const samples = catalogue(`samples-${work.product.name}`);
    return tiles(option, work, "samples", (name) => {
      const image = h("img", { alt: "" });
      const show = (/** @type {Record<string, string>} */ pages) => {
        if (name || !keepsItsOwn(option, work)) image.src = svgAddress(pages[name]);
      };
      samples.then(show, refusalIn);
      return h("span", { class: "sample" }, image);
    });
  }
  return field(option, work, !screen.again && option.name !== "title");
}

/**
 * An option's choices as pictures, which are radio buttons.
 * @param {Option} option
 * @param {Work} work
 * @param {string} kind
 * @param {(choice: string) => Node} picture
 */
function tiles(option, work, kind, picture) {
  const { name } = option;
  const usual = option.choices.find((choice) => choice === usually(option, work)) ?? "";
  const [chosen = usual] = work.listed(name);
  const own = chosen in work.files ? [chosen] : [];
  const tile = (/** @type {string} */ value) => {
    const attributes = { type: "radio", name, id: `option-${name}-${value}`, class: "cover" };
    const radio = h("input", { ...attributes, checked: value === chosen });
    radio.onchange = () => (own.length ? work.detach(chosen) : 0);
    radio.oninput = () => work.set({ [name]: value === usual ? null : value });
    const words = titled(value || (keepsItsOwn(option, work) ? "as it is" : "classic"));
    return h("label", { class: "tile", title: words }, radio, picture(value), h("span", {}, words));
  };
  return h(
    "fieldset",
    { class: "field pictured", "data-option": name },
    h("legend", {}, option.label),
    h("div", { class: `tiles ${kind}` }, [...(usual ? [] : [""]), ...option.choices].map(tile)),
    option.files && ownFile(option, work),
    own.length > 0 && h("div", { class: "row" }, fileChips(own, work)),
    messagePlace(name),
  );
}
