/** The list as it was understood, in a table. An edit is written back as the text of the list. */
/** @import {List, Review, Row} from "./types.js" */
/** @import {State, Work} from "./work.js" */
import { Latest, refusalIn } from "./backend.js";
import { button, counted, fill, h, svgAddress } from "./dom.js";
import { icon } from "./icons.js";

export class WordTable {
  element = h("section", { class: "review", "aria-label": "The list as it was understood" });
  latest = new Latest();
  #shown = "";
  #drawing = false;
  /** @type {{input: string, before: Partial<State>} | undefined} The last edit made here. */
  #written;

  /** @param {Work} work */
  constructor(work) {
    this.work = work;
  }

  /** All that decides what the table should show. */
  get #input() {
    const { work } = this;
    const { values, files } = work.request();
    const aboutWords = Object.entries(values).filter(([name]) =>
      /^(Words|Reading)/.test(work.option(name)?.group ?? ""),
    );
    return JSON.stringify([work.hasWords, aboutWords, files]);
  }

  /** An edit to a table that is out of date would undo what has been typed since. */
  outdate() {
    this.latest.cancel();
    const input = this.#input;
    this.element.inert = input !== this.#shown && input !== this.#written?.input;
  }

  async refresh() {
    const input = this.#input;
    if (input === this.#shown) return;
    if (input !== this.#written?.input) this.#written = undefined;
    try {
      if (this.work.hasWords) this.#show(await this.latest.ask("words", this.work.request()));
      else fill(this.element);
    } catch (error) {
      if (!refusalIn(error)) return;
      fill(this.element, this.#undoButton()); // the preview says what is wrong
    }
    this.#shown = input;
    this.element.inert = false;
  }

  #undoButton() {
    const before = this.#written?.before;
    const undo = () => before && this.work.update(before, true);
    return before && button([icon("undo"), "Undo"], undo, { class: "button small quiet" });
  }

  /** @param {Review} review */
  #show(review) {
    const { lists, count } = review;
    const rows = lists.flatMap((list) => list.rows);
    const whole = rows.length === count;
    const doubts = rows.filter((row) => row.warnings.length).length;
    const save = () => this.#write(lists);
    const bodies = lists.map((list, number) =>
      h(
        "tbody",
        {},
        list.title &&
          h("tr", {}, h("th", { colspan: 4, scope: "rowgroup", dir: "auto" }, list.title)),
        list.rows.flatMap((row, at) => this.#row(row, `${number}-${at}`, review, whole && save)),
      ),
    );
    const hidden = (/** @type {string} */ text) => h("span", { class: "unseen" }, text);
    const heads = [hidden("Picture"), "Word", "Clue", hidden("Remove")];
    const head = h(
      "tr",
      {},
      heads.map((text) => h("th", { scope: "col" }, text)),
    );
    const typing = /** @type {HTMLInputElement} */ (document.activeElement);
    const { id, value, selectionStart, selectionEnd } = typing;
    const inTable = this.element.contains(typing) && typing.type === "text";
    const scrolled = this.element.querySelector(".rows")?.scrollTop ?? 0;
    const box = h("div", { class: "rows" }, h("table", {}, h("thead", {}, head), bodies));
    const end = h("span", { id: "table-end", tabindex: -1, class: "unseen" }, "End of the table");
    this.#drawing = true;
    fill(
      this.element,
      h(
        "p",
        { class: "tally" },
        h(
          "span",
          {},
          h("strong", {}, counted(count, "word")),
          lists.length > 1 ? ` in ${lists.length} lists` : ` in ${lists[0].language}`,
        ),
        this.#undoButton(),
        doubts > 0 && h("span", { class: "badge" }, `${doubts} to check`),
      ),
      button("Skip the table", () => end.focus(), { class: "button small skip" }),
      box,
      end,
      !whole &&
        h(
          "p",
          { class: "help" },
          `These are the first ${rows.length}. Edit so long a list in its own file.`,
        ),
      !review.spellchecked &&
        h("p", { class: "help" }, "Checking spelling needs the installed version."),
    );
    this.#drawing = false;
    box.scrollTop = scrolled;
    // A reply must not take away what is being typed in the next cell.
    const successor = inTable && document.getElementById(id);
    if (successor instanceof HTMLInputElement) {
      if (value !== typing.defaultValue) successor.value = value;
      successor.setSelectionRange(selectionStart, selectionEnd);
    }
  }

  /** @param {Row} row @param {string} place @param {Review} review @param {false | (() => void)} save */
  #row(row, place, review, save) {
    const name = row.text;
    const change = (/** @type {"text" | "clue"} */ key, /** @type {string} */ value) => {
      if (!save || this.#drawing || row[key] === value) return;
      row[key] = value;
      save();
    };
    const cell = (/** @type {"text" | "clue"} */ key, /** @type {string} */ label) => {
      const attributes = { id: `${key}-${place}`, type: "text", dir: "auto", readonly: !save };
      const box = h("input", { ...attributes, value: row[key], "aria-label": label });
      box.onblur = box.onchange = () => change(key, box.value);
      return box;
    };
    const remove = { class: "cross", id: `remove-${place}`, "aria-label": `Remove ${name}` };
    const differs = row.answer !== name.toUpperCase().replace(/[ '’-]/g, "");
    const main = h(
      "tr",
      { class: row.warnings.length > 0 && "doubtful" },
      h("td", {}, this.#picture(row, review)),
      h(
        "td",
        {},
        cell("text", `Word: ${name}`),
        differs && h("small", {}, `hidden as ${row.answer}`),
      ),
      h("td", {}, cell("clue", `Clue for ${name}`)),
      h("td", {}, save && button(icon("close"), () => change("text", ""), remove)),
    );
    const warnings = row.warnings.map(({ text, meant }) => {
      const mend =
        save &&
        meant &&
        button(`Use ${meant}`, () => change("text", meant), { class: "button small" });
      return h("tr", { class: "doubtful why" }, h("td"), h("td", { colspan: 3 }, `${text} `, mend));
    });
    return [main, ...warnings];
  }

  /** @param {Row} row @param {Review} review */
  #picture({ drawing, picture }, review) {
    if (drawing) return h("img", { alt: drawing, src: svgAddress(review.drawings[drawing]) });
    const type = picture.toLowerCase().endsWith(".svg") ? "svg+xml" : "png"; // others are sniffed
    const data = this.work.files[picture];
    return data && h("img", { alt: picture, src: `data:image/${type};base64,${data}` });
  }

  /** @param {List[]} lists */
  #write(lists) {
    const { work } = this;
    const { source, text, reading, values } = work.state;
    const before = { source, text, reading, values: { ...values } };
    work.forgetReading();
    if (lists.every(({ lang }) => lang === lists[0].lang && lang !== "en")) {
      if (!work.values.lang) work.readAs({ lang: lists[0].lang });
    }
    Object.assign(work.state, { source: "text", text: asText(lists) });
    this.#written = { input: this.#input, before };
    this.#shown = "";
    // To draw the form again needlessly would swallow the click that ended the edit.
    const box = document.querySelector("textarea.words");
    if (box instanceof HTMLTextAreaElement) box.value = work.state.text;
    work.update({}, source !== "text" || JSON.stringify(values) !== JSON.stringify(before.values));
  }
}

/** A word a line where that is all there is to say; otherwise columns, with headings. @param {List[]} lists */
function asText(lists) {
  const records = lists.flatMap((list) =>
    list.rows
      .filter((row) => row.text.trim())
      .map((row) => ({
        Word: row.text.trim(),
        Clue: row.clue,
        Picture: row.picture,
        Fact: row.fact || list.fact,
        List: list.title,
        Chapter: list.chapter,
      })),
  );
  const all = /** @type {(keyof (typeof records)[0])[]} */ (Object.keys(records[0] ?? {}));
  const columns = all.filter((name) => records.some((record) => record[name]));
  const words = records.map((record) => record.Word);
  // A capital on the first word alone would make it a title.
  const titleLike = /^\p{Lu}/u.test(words[0]) && !words.every((word) => /^\p{Lu}/u.test(word));
  const plain = !titleLike && words.every((word) => /^[\p{L}\p{M} '’-]+$/u.test(word));
  if (columns.length < 2 && plain) return words.join("\n");
  const quoted = (/** @type {string} */ text) =>
    /["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const headings = columns.length < 2 ? all.slice(0, 2) : columns;
  const lines = records.map((record) => headings.map((name) => quoted(record[name])));
  return [headings, ...lines].map((cells) => cells.join("\t")).join("\n");
}
