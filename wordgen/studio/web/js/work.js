/** What the user has put into one product's screen. It outlasts a reload. */
/** @import {Forms, NamedFile, Option, Product, Value, Values} from "./types.js" */
import { isCompanion, toBase64 } from "./files.js";
import { keep, recall } from "./storage.js";

export const READING = "Reading a list"; // the group of options that describe one file
const PASTED = "-";
export const PASTED_NAMES = "names.txt";
const LETTER_PAPER = /-(US|CA|MX|PH|CL|CO|VE|PR|CR|GT)\b/;

/**
 * @typedef {object} State
 * @property {"text" | "file" | "theme"} source Where the words come from. The others are kept.
 * @property {string} text
 * @property {string} names
 * @property {string} themeLang
 * @property {string[]} reading Options that were set only to read the present list.
 * @property {Values} values
 * @property {{run: string, values: Values} | null} fixed A run whose puzzles stay as they are.
 */

/** @type {Map<string, Promise<Work>>} */
const opened = new Map();

/** @param {string} name @param {Forms} forms */
export function workOn(name, forms) {
  const work = opened.get(name) ?? new Work(forms.products[name], forms).recalled();
  opened.set(name, work);
  return work;
}

export const newSeed = () => Math.floor(Math.random() * 1e6);

/** Fires "change" whenever it changes, and "redraw" too where the form must show the change. */
export class Work extends EventTarget {
  /** @param {Product} product @param {Forms} forms */
  constructor(product, forms) {
    super();
    this.product = product;
    this.forms = forms;
    /** @type {State} */
    this.state = {
      source: "text",
      text: "",
      names: "",
      themeLang: "en",
      reading: [],
      values: {},
      fixed: null,
    };
    /** @type {Record<string, string>} Uploads by name. */
    this.files = {};
    /** @type {Values} What the fixed run keeps, which stands in for the defaults. */
    this.layout = {};
  }

  async recalled() {
    const { name } = this.product;
    const [state, files] = await Promise.all([recall(name), recall(`${name} files`)]);
    Object.assign(this.state, state);
    this.files = files ?? {};
    // An option of another version of wordgen could be neither seen nor cleared.
    for (const key of Object.keys(this.values)) if (!this.option(key)) delete this.values[key];
    if (this.option("seed")) this.state.values.seed ??= newSeed();
    keep(name, this.state);
    return this;
  }

  /** The options that can be changed now. */
  get options() {
    return this.product.options.filter((option) => option.layout || !this.state.fixed);
  }

  get values() {
    return (this.state.fixed ?? this.state).values;
  }

  /** @param {string} name */
  option(name) {
    return this.product.options.find((option) => option.name === name);
  }

  /** @param {Option} option @returns {Value} */
  defaultOf(option) {
    if (this.state.fixed) return this.layout[option.name] ?? option.default;
    return option.name === "paper" && !this.values.deck ? usualPaper() : option.default;
  }

  /** An option's value as a list. @param {string} name */
  listed(name) {
    return [this.values[name] ?? []].flat().map(String);
  }

  /** Null leaves an option out. @param {Values} changes */
  set(changes, redraw = false) {
    for (const [name, value] of Object.entries(changes)) {
      const empty = value === null || value === "" || (Array.isArray(value) && !value.length);
      if (empty) delete this.values[name];
      else this.values[name] = value;
    }
    this.update({ reading: this.state.reading.filter((name) => !(name in changes)) }, redraw);
  }

  /** @param {Partial<State>} parts */
  update(parts, redraw = false) {
    Object.assign(this.state, parts);
    keep(this.product.name, this.state);
    if (redraw) this.dispatchEvent(new Event("redraw"));
    this.dispatchEvent(new Event("change"));
  }

  /** How the last list was read says nothing about the next. */
  forgetReading() {
    for (const { name, group } of this.product.options) {
      if (group === READING || this.state.reading.includes(name)) delete this.state.values[name];
    }
    this.state.reading = [];
  }

  /** Options that hold only until the list is replaced. @param {Values} changes */
  readAs(changes) {
    Object.assign(this.state.values, changes);
    this.state.reading = [...this.state.reading, ...Object.keys(changes)];
  }

  /**
   * Keeps uploads, and gives them to `option`. Pictures and fonts that come with another kind of
   * file are not its value: that file names them, as a brand names its logo.
   * @param {NamedFile[]} files
   * @param {Option} [option]
   */
  attach(files, option) {
    const names = files.map(({ name }) => name);
    const main = names.every(isCompanion) ? names : names.filter((name) => !isCompanion(name));
    if (option?.many && option.control === "choice") {
      this.values[option.name] = [...new Set([...this.listed(option.name), ...main])];
    } else if (option) {
      for (const name of this.listed(option.name)) this.#drop(name, option.name);
      this.values[option.name] = option.many ? main : main[0];
    }
    for (const { name, data } of files) this.files[name] = data;
    this.#filesChanged();
  }

  /** @param {string} name */
  detach(name) {
    delete this.files[name];
    for (const key of Object.keys(this.values)) {
      if (!this.option(key)?.files || !this.listed(key).includes(name)) continue;
      const others = this.listed(key).filter((one) => one !== name);
      if (others.length) this.values[key] = others;
      else delete this.values[key];
    }
    this.#filesChanged();
  }

  /** Uploads that are no option's value. */
  get otherFiles() {
    const named = [this.state.values, this.values].flatMap(Object.values).flat();
    return Object.keys(this.files).filter((name) => !named.includes(name));
  }

  /** @param {string} name @param {string} from */
  #drop(name, from) {
    const users = Object.keys(this.values).filter((key) => this.listed(key).includes(name));
    if (users.every((key) => key === from)) delete this.files[name];
  }

  #filesChanged() {
    keep(`${this.product.name} files`, this.files);
    this.update({}, true);
  }

  /** Whether the page shows the example, for want of any words. */
  get isExample() {
    const { words, theme } = this.#wordSource();
    return this.product.name === "sheets" && !this.state.fixed && !words && !theme;
  }

  /** Whether the user has given any words. */
  get hasWords() {
    return this.takesWords && Object.values(this.#wordSource()).some(Boolean);
  }

  get takesWords() {
    return Boolean(this.option("words") && this.option("theme") && !this.state.fixed);
  }

  #wordSource() {
    const { source, text, values } = this.state;
    if (source === "text") return { words: text.trim() ? PASTED : undefined, theme: undefined };
    return source === "file" ? { words: values.words } : { theme: values.theme };
  }

  /** What the handler's actions take: see forms.py and making.py. */
  request() {
    const { fixed, text, names } = this.state;
    const files = { ...this.files };
    const common = { product: this.product.name, paper: usualPaper(), files };
    if (fixed) return { ...common, run: fixed.run, values: { ...fixed.values } };
    /** @type {Record<string, Value | undefined>} */
    const values = { ...this.values };
    if (this.takesWords) {
      Object.assign(values, { words: undefined, theme: undefined }, this.#wordSource());
      if (values.theme && this.state.themeLang !== "en") values.lang = this.state.themeLang;
      if (this.isExample) values.words = PASTED;
      const pasted = this.isExample ? this.forms.example.words : text;
      if (values.words === PASTED) files[PASTED] = toBase64(pasted);
    }
    if (names.trim() && !values.names) {
      values.names = PASTED_NAMES;
      files[PASTED_NAMES] = toBase64(names);
    }
    return { ...common, values };
  }
}

function usualPaper() {
  return LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
}
