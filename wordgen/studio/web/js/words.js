/** The column of words: typed, from a file or from a theme, and the class that they are for. */
/** @import {Screen} from "./screens.js" */
/** @import {State, Work} from "./work.js" */
import { button, h, titled } from "./dom.js";
import { field, fileChips, messagePlace, ownFile, removable } from "./fields.js";
import { fileButton } from "./files.js";
import { icon } from "./icons.js";
import { upload } from "./opening.js";
import { fold } from "./options.js";
import { chooseTheme } from "./themes.js";

const CLASS_SET = ["names", "count", "levels"];

/** The options that this column shows. @param {Work} work */
export function shownWithWords(work) {
  return work.takesWords
    ? ["word", "words", "theme", ...(work.option("names") ? CLASS_SET : [])]
    : [];
}

/** @param {Work} work @param {Screen} screen */
export function wordFields(work, screen) {
  const { source } = work.state;
  const tab = (/** @type {State["source"]} */ to, /** @type {string} */ name) => {
    const choose = () => {
      if (to !== source) work.forgetReading();
      work.update({ source: to }, true);
      if (to === "theme" && !work.values.theme) chooseTheme(work);
    };
    return button(name, choose, {
      class: "",
      id: `from-${to}`,
      "aria-pressed": `${to === source}`,
    });
  };
  const tabs = [tab("text", "Type or paste"), tab("file", "File"), tab("theme", "Theme")];
  return [
    h("h2", {}, "Words"),
    h("div", { class: "segments", role: "group", "aria-label": "Where the words come from" }, tabs),
    { text: typed, file: uploaded, theme: themed }[source](work),
    screen.hint && h("p", { class: "help" }, screen.hint),
    messagePlace("words"),
    messagePlace("theme"),
  ];
}

/** @param {Work} work */
function typed(work) {
  const example = work.forms.example.words.split("\n").slice(0, 3).join("\n");
  const box = h("textarea", {
    id: "option-words",
    class: "words",
    "aria-label": "Your words",
    placeholder: `Paste your words here, one a line.\nFor a clue, write  otter: it swims\n\n${example}`,
    dir: "auto",
    autocapitalize: "off",
    spellcheck: "false",
  });
  box.value = work.state.text;
  let replacing = false;
  box.onbeforeinput = () => {
    replacing = box.selectionEnd - box.selectionStart === box.value.length;
  };
  box.oninput = () => {
    if (replacing) work.forgetReading();
    work.update({ text: box.value });
  };
  return box;
}

/** @param {Work} work */
function uploaded(work) {
  const label = [
    icon("upload"),
    h("strong", {}, "Drop a file, or choose one"),
    h("span", { class: "help" }, "Excel, Word, CSV or text, with any pictures that it names"),
  ];
  const take = (/** @type {File[]} */ files) => upload(work, files, work.option("words"));
  return h(
    "div",
    { class: "fields" },
    fileButton("upload-words", label, take, "dropzone"),
    h("div", { class: "row" }, fileChips(work.listed("words"), work)),
  );
}

/** @param {Work} work */
function themed(work) {
  const names = work.listed("theme");
  const chips = names.map((name) =>
    removable(titled(name), () => work.set({ theme: names.filter((one) => one !== name) }, true)),
  );
  const small = { class: "button small" };
  return h(
    "div",
    { class: "row" },
    chips,
    button(names.length ? "Change" : "Choose a theme", () => chooseTheme(work), {
      ...small,
      id: "theme",
    }),
    names.length > 0 && button("Add another", () => chooseTheme(work, names), small),
  );
}

/** @param {Work} work */
export function classSet(work) {
  const [names, count, levels] = CLASS_SET.flatMap((name) => work.option(name) ?? []);
  const others = [{ ...count, label: "How many sheets", otherwise: "one for each name" }, levels];
  const file = work.listed("names");
  const placeholder = "One name a line.\nEach pupil gets a different grid.";
  const box = h("textarea", {
    id: "option-names",
    rows: 3,
    placeholder,
    dir: "auto",
    spellcheck: "false",
  });
  box.value = work.state.names;
  box.oninput = () => work.update({ names: box.value });
  const pupils = h(
    "div",
    { class: "field pictured", "data-option": "names" },
    h("label", { for: box.id }, "Pupils’ names"),
    !file.length && box,
    ownFile(names, work, "From a file"),
    h("div", { class: "row" }, fileChips(file, work)),
    messagePlace("names"),
  );
  const roomy = matchMedia("(width >= 75rem)").matches;
  const used = Boolean(work.state.names) || CLASS_SET.some((name) => name in work.values);
  return fold(
    "Class set",
    [pupils, ...others.map((option) => field(option, work, false))],
    roomy || used,
  );
}
