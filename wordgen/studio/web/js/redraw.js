/** Changing one game or puzzle, which fixes all the others as they are. */
/** @import {Message, Values} from "./types.js" */
/** @import {Stage} from "./stage.js" */
/** @import {State, Work} from "./work.js" */
import { refusalIn } from "./backend.js";
import { button, fill, h, titled } from "./dom.js";
import { icon } from "./icons.js";
import { messageBox } from "./messages.js";
import { fold } from "./options.js";
import { ProgressBar } from "./progress.js";
import { newSeed } from "./work.js";

const SMALL = { class: "button small" };

export class Redrawing {
  element = h("div", { class: "redrawing" });
  #progress = new ProgressBar();
  #said = h("div", { class: "fields", role: "status" });
  #game = 0;
  /** @type {State["fixed"][]} */
  #history = [];

  /** @param {Work} work @param {Stage} stage */
  constructor(work, stage) {
    this.work = work;
    this.stage = stage;
    stage.viewer.onTurn = ({ document, page }) => {
      if (document || !this.#pagePerGame || page === this.#game) return;
      this.#game = page;
      this.draw();
    };
    this.draw();
  }

  get #pagePerGame() {
    const { made } = this.stage.viewer;
    return made?.documents[0]?.length === made?.puzzles?.length;
  }

  draw() {
    const { work } = this;
    const { fixed } = work.state;
    const puzzles = this.stage.viewer.made?.puzzles ?? [];
    const { noun, name } = work.product;
    this.#game = Math.max(0, Math.min(this.#game, puzzles.length - 1));
    const useful = puzzles.length > 1 || (fixed && puzzles.length > 0);
    const open = Boolean(fixed) || name === "cards";
    fill(
      this.element,
      fixed && this.#banner(),
      useful && fold(`Change one ${noun}`, this.#fields(puzzles), open),
    );
  }

  #banner() {
    const goBack = (/** @type {State["fixed"]} */ fixed) => {
      fill(this.#said);
      this.work.update({ fixed }, true);
    };
    const undo = () => goBack(this.#history.pop() ?? null);
    const leave = () => {
      this.#history = [];
      goBack(null);
    };
    return h(
      "div",
      { class: "message question" },
      h(
        "p",
        {},
        `These ${this.work.product.noun}s are fixed. Their look can still change. To keep them, save the run file from “All files”.`,
      ),
      h(
        "div",
        { class: "remedies" },
        this.#history.length > 0 && button([icon("undo"), "Undo"], undo, { ...SMALL, id: "undo" }),
        button("Make new ones", leave, SMALL),
      ),
    );
  }

  /** @param {{title: string, words: string[]}[]} puzzles */
  #fields(puzzles) {
    const labelled = (/** @type {string} */ text, /** @type {HTMLElement} */ control) =>
      h("div", { class: "field" }, h("label", { for: control.id }, text), control);
    const titles = puzzles.map(({ title }, at) =>
      h("option", {}, `${at + 1}${title && ` · ${title}`}`),
    );
    const game = h("select", { id: "game" }, titles);
    game.selectedIndex = this.#game;
    game.onchange = () => {
      this.#game = game.selectedIndex;
      if (this.#pagePerGame) this.stage.viewer.turnTo(0, this.#game);
      this.draw();
    };
    const old = h(
      "select",
      { id: "old-word" },
      puzzles[this.#game].words.map((word) => h("option", {}, word)),
    );
    const word = this.#word;
    const swap = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#change({ replace: `${old.value}=${word.value}` });
    };
    return [
      labelled(titled(this.work.product.noun), game),
      h(
        "div",
        { class: "row" },
        button([icon("again"), "New grid"], () => this.#change({}), { ...SMALL, id: "new-grid" }),
        button("New words", () => this.#change({ new_words: true }), { ...SMALL, id: "new-words" }),
      ),
      h(
        "form",
        { class: "swap", onsubmit: swap },
        labelled("Swap the word", old),
        labelled("for", word),
        h("button", { class: "button", id: "swap" }, "Swap"),
      ),
      this.#progress.element,
      this.#said,
    ];
  }

  #word = h("input", {
    id: "new-word",
    type: "text",
    required: true,
    dir: "auto",
    autocomplete: "off",
  });

  /** @param {Values} change Options of products/redraw.py's Edit. */
  async #change(change) {
    const { work } = this;
    const before = this.stage.current?.run;
    if (!before) return; // the preview is out of date
    try {
      const edit = { ...change, game: this.#game + 1, seed: newSeed() };
      /** @type {{run: string, changes: string[], warnings: Message[]}} */
      const { run, changes, warnings } = await this.#progress.ask(
        "redraw",
        { run: before, edit },
        "Drawing again",
      );
      if (this.stage.current?.run !== before) return;
      fill(
        this.#said,
        changes.map((text) => h("p", { class: "message done" }, text)),
        warnings.map((message) => messageBox({ ...message, remedies: [] }, "warning", work)),
      );
      this.#word.value = "";
      this.#history.push(work.state.fixed);
      const formats = Object.entries(work.values).filter(
        ([name]) => work.option(name)?.layout && !work.option(name)?.stored,
      );
      work.update({ fixed: { run, values: Object.fromEntries(formats) } }, true);
    } catch (error) {
      const message = refusalIn(error);
      if (message) fill(this.#said, messageBox({ ...message, remedies: [] }, "error", work));
    }
  }
}
