/** Before a game: the opponent, the tile set and dictionary, and the set-up. */
/** @import {Box, Game, Seats, Setup} from "./types.js" */
/** @import {Work} from "../work.js" */
import { refusalIn } from "../backend.js";
import { button, fill, h } from "../dom.js";
import { fileButton } from "../files.js";
import { icon } from "../icons.js";
import { clearMessages, messageBox, placeError } from "../messages.js";
import { optionFields } from "../options.js";
import { ProgressBar } from "../progress.js";
import { keep, recall } from "../storage.js";
import { newSeed } from "../work.js";
import { Arrangement } from "./arranging.js";
import { PROGRAMS, reference } from "./panels.js";

const KEPT = "homewords set-up";
const FORM = { path: "", title: "", front: ["tiles", "dictionary", "extended"] };
const TYPING_PAUSE_MS = 300;

export class Lobby {
  /** @type {Box | null} */
  box = null;
  /** @type {Arrangement | null} */
  arrangement = null;
  /** @type {Seats} */
  seats = { program: "casual", program_side: 1 };

  /**
   * @param {HTMLElement} root
   * @param {Work} work
   * @param {AbortSignal} signal
   * @param {{play: (box: Box, game: Game) => void, replay: (box: Box, file: File) => void}} go
   */
  constructor(root, work, signal, go) {
    this.work = work;
    const again = button("Set up the board", () => this.prepare());
    this.progress = new ProgressBar(() => fill(this.notes, again));
    this.stage = h("div", { class: "hw-stage" });
    this.notes = h("div", { class: "fields", "aria-live": "polite" });
    this.choices = h("div", { class: "fields" });
    this.tray = h("div");
    this.reference = h("div");
    this.options = h("section", { class: "column hw-after", "aria-label": "Tiles and words" });
    const start = () => {
      if (!this.box || !this.arrangement) return;
      const { setup } = this.arrangement;
      go.play(this.box, { ...this.seats, seed: newSeed(), setup, turns: [] });
    };
    const open = (/** @type {File[]} */ [file]) => this.box && go.replay(this.box, file);
    this.start = button([icon("play"), "Start the game"], start, { class: "button primary" });
    this.ready = h(
      "div",
      { class: "fields", hidden: true },
      this.start,
      h("p", { class: "help" }, "To change the set-up, press a tile and then a space."),
      h(
        "div",
        { class: "row" },
        button("Another set-up", () => this.attempt(() => this.arrange()), {
          class: "button small",
        }),
        button("Place each tile", () => this.arrangement?.clear(), { class: "button small" }),
      ),
      this.tray,
      fileButton("hw-record", [icon("open"), "Replay a recorded game"], open),
      this.reference,
    );
    const parts = [this.choices, this.progress.element, this.notes, this.ready];
    const side = h("section", { class: "column hw-beside", "aria-label": "New game" }, parts);
    fill(root, h("div", { class: "hw" }, this.stage, side, this.options));

    let timer = 0;
    const changed = () => {
      clearTimeout(timer);
      this.outdate();
      timer = setTimeout(() => this.prepare(), TYPING_PAUSE_MS);
    };
    work.addEventListener("change", changed, { signal });
    work.addEventListener("redraw", () => this.drawForm(), { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      this.progress.cancel();
    });
    recall(KEPT).then((kept) => {
      if (signal.aborted) return;
      this.seats = kept?.seats ?? this.seats;
      this.drawForm();
      this.prepare(kept);
    });
  }

  drawForm() {
    fill(this.options, optionFields(this.work, FORM, []));
    this.drawSeats();
  }

  drawSeats() {
    const { program } = this.seats;
    /** @type {(legend: string, key: keyof Seats, choices: [unknown, string][]) => HTMLElement} */
    const chooser = (legend, key, choices) => {
      const buttons = choices.map(([value, label]) => {
        const pressed = `${this.seats[key] === value}`;
        const attributes = { class: "", id: `hw-${key}-${value}`, "aria-pressed": pressed };
        return button(label, () => this.seat({ ...this.seats, [key]: value }), attributes);
      });
      const segments = h("div", { class: "segments" }, buttons);
      return h("fieldset", { class: "field" }, h("legend", {}, legend), segments);
    };
    fill(
      this.choices,
      chooser("Play against", "program", [...Object.entries(PROGRAMS), [null, "A friend"]]),
      program &&
        chooser("First turn", "program_side", [
          [1, "You"],
          [0, PROGRAMS[program]],
        ]),
    );
  }

  /** @param {Seats} seats */
  seat(seats) {
    this.seats = seats;
    this.drawSeats();
    if (this.box) this.attempt(() => this.arrange());
  }

  /** The board no longer shows what the form says. */
  outdate() {
    this.progress.cancel();
    this.box = null;
    this.ready.hidden = this.stage.inert = true;
  }

  /** @param {{box: Box, setup: Setup}} [kept] A set-up, which is used if it is of the same tiles. */
  prepare(kept) {
    this.outdate();
    clearMessages(this.options);
    return this.attempt(async () => {
      const request = { ...this.work.request(), step: "prepare" };
      /** @type {Box} */
      const box = await this.progress.ask("homewords", request, "Reading the words");
      this.box = box;
      fill(
        this.notes,
        box.notes.map((note) => messageBox(note, "note", this.work)),
      );
      fill(this.reference, reference(box));
      const layout = (/** @type {Box} */ { tiles, room }) => JSON.stringify([tiles, room]);
      await this.arrange(kept && layout(kept.box) === layout(box) ? kept.setup : undefined);
    });
  }

  /** @param {Setup} [given] */
  async arrange(given) {
    const { box, seats } = this;
    if (!box) return;
    this.start.disabled = true;
    const programs = [0, 1].map(
      (side) => (side === seats.program_side && seats.program) || "expert",
    );
    const request = { step: "arrange", design: box.design, seed: newSeed(), programs };
    const setup = given ?? (await this.progress.ask("homewords", request, "Setting up")).flat();
    const changed = () => {
      this.start.disabled = arrangement.unplaced.length > 0;
      keep(KEPT, { seats, box, setup: arrangement.setup });
    };
    const arrangement = new Arrangement(box, seats, setup, changed);
    this.arrangement = arrangement;
    changed();
    fill(this.stage, arrangement.board.element);
    fill(this.tray, arrangement.tray);
    this.ready.hidden = this.stage.inert = false;
  }

  /** @param {() => Promise<unknown>} action */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      const said = refusalIn(error);
      if (said) fill(this.notes, placeError(said, this.work));
    }
  }
}
