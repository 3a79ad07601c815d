/** The middle of a product's screen: the preview, what is said about it, and the buttons. */
/** @import {Made, Message, NamedFile, Values} from "./types.js" */
/** @import {Screen} from "./screens.js" */
/** @import {Work} from "./work.js" */
import { Latest, refusalIn } from "./backend.js";
import { sameCommand } from "./command.js";
import { button, fill, h, svgAddress } from "./dom.js";
import { showFiles } from "./downloads.js";
import { download } from "./files.js";
import { icon } from "./icons.js";
import { clearMessages, messageBox, placeError } from "./messages.js";
import { play } from "./player.js";
import { ProgressBar } from "./progress.js";
import { Viewer } from "./viewer.js";
import { newSeed } from "./work.js";

export class Stage {
  viewer = new Viewer((place) => this.#drawPage(place));
  #previews = new ProgressBar(() => this.#invite("Stopped.", "Try again"));
  #downloads = new ProgressBar();
  #leafing = new Latest();
  command = h("div", { class: "command" });
  #notice = h("div", { class: "notice", role: "alert" });
  #remarks = h("div", { class: "remarks", tabindex: 0, role: "group", "aria-label": "Notes" });
  #actions = h("div", { class: "actions" });
  #badge = h("span", { class: "badge example" }, "Example");
  /** @type {object} The request that made the pages on show. */
  #shown = {};
  /** @type {Made | undefined} What was made, while it still answers to the form. */
  current;

  /** @param {Work} work @param {Screen} screen @param {AbortSignal} leaving */
  constructor(work, screen, leaving) {
    this.work = work;
    this.screen = screen;
    const { bar, desk } = this.viewer;
    const floating = h(
      "div",
      { class: "floating" },
      this.#notice,
      this.#previews.element,
      this.#downloads.element,
    );
    const table = h("div", { class: "table" }, desk, this.#badge, floating);
    const parts = [bar, table, this.#remarks, this.#actions];
    this.element = h("section", { class: "stage", "aria-label": "Preview" }, parts);
    if (work.isExample) this.viewer.image.src = svgAddress(work.forms.example.svg);
    this.#badge.hidden = !work.isExample;
    this.#addActions();
    this.#drawActions();
    leaving.addEventListener("abort", () => {
      for (const asking of [this.#previews, this.#downloads, this.#leafing]) asking.cancel();
    });
  }

  /** The form has changed, so any reply that is on its way is too late. */
  outdate() {
    this.current = undefined;
    this.#previews.cancel();
    this.element.setAttribute("aria-busy", "true");
  }

  /** Follows the form. False if a newer change overtook it. */
  async refresh() {
    if (!this.screen.start) return this.#make();
    this.element.removeAttribute("aria-busy");
    this.#drawActions();
    const text = this.viewer.made ? "The choices have changed." : this.work.product.about;
    this.#invite(text, this.screen.start);
    return true;
  }

  /** @param {string} text @param {string} label */
  #invite(text, label) {
    const start = button(label, () => this.#make(), { class: "button primary" });
    fill(this.#notice, h("div", { class: "message question" }, h("p", {}, text), start));
    this.element.classList.add("stale");
    this.element.removeAttribute("aria-busy");
  }

  async #make() {
    const { work, screen } = this;
    const request = work.request();
    this.element.setAttribute("aria-busy", "true");
    if (this.#notice.querySelector(".primary")) fill(this.#notice);
    try {
      const asked = { ...request, ...this.viewer.place, with_pages: true };
      /** @type {Made} */
      const made = await this.#previews.ask(screen.start ? "files" : "preview", asked, "Working");
      this.current = made;
      this.#shown = request;
      work.layout = made.layout ?? {};
      this.#badge.hidden = !work.isExample;
      this.viewer.show(made);
      this.#remark(made);
      fill(this.command, sameCommand(made.command, work));
    } catch (error) {
      const message = refusalIn(error);
      if (!message) return false;
      this.refuse(message);
      this.element.classList.add("stale");
    }
    this.element.removeAttribute("aria-busy");
    this.#drawActions();
    return true;
  }

  /** @param {Message | undefined} message */
  refuse(message) {
    if (!message) return;
    clearMessages(document);
    const box = placeError(message, this.work);
    if (["no-answer", "busy", "worker-lost"].includes(message.code)) {
      box.append(button("Try again", () => this.#make(), { class: "button small" }));
    }
    fill(this.#notice, box);
  }

  /** @param {Made} made */
  #remark(made) {
    clearMessages(document);
    fill(this.#notice);
    this.element.classList.remove("stale");
    const { work, screen } = this;
    const hasPages = Boolean(this.viewer.made?.documents.length);
    const report = [...made.made, ...made.advice].join("\n");
    const caption = screen.start ? made.made[0] : made.advice.join(" ");
    this.#remarks.classList.toggle("long", !hasPages);
    fill(
      this.#remarks,
      made.warnings.map((message) => messageBox(message, "warning", work)),
      made.notes.map((message) => messageBox(message, "note", work)),
      hasPages ? h("p", { class: "advice" }, caption) : h("pre", {}, report),
    );
  }

  /** @param {{document: number, page: number}} place */
  async #drawPage(place) {
    try {
      const asked = { ...this.#shown, run: this.viewer.made?.run, ...place };
      return (await this.#leafing.ask("page", asked)).pages;
    } catch (error) {
      this.refuse(refusalIn(error));
      return [];
    }
  }

  /**
   * The first file whose name matches, or nothing if it cannot be made.
   * @param {RegExp} name
   * @param {Values} formats Options to add to the form's.
   * @returns {Promise<NamedFile | undefined>}
   */
  async #file(name, formats = {}) {
    try {
      const request = this.work.request();
      const asked = { ...request, values: { ...request.values, ...formats } };
      /** @type {Made} */
      const made = this.current?.files
        ? this.current
        : await this.#downloads.ask("files", asked, "Making the files");
      if (this.current) this.#remark(made);
      return made.files?.find((file) => name.test(file.name));
    } catch (error) {
      this.refuse(refusalIn(error));
      this.#notice.scrollIntoView({ block: "nearest" });
    }
  }

  /** Each button is made once, so that a reply cannot take it from under a click. */
  #addActions() {
    const { work, screen } = this;
    const saving = (/** @type {RegExp} */ name) => async () => {
      const file = await this.#file(name);
      if (file) download(file);
      else if (this.current) showFiles(work, this.current); // it has other names
    };
    const playing = async () => play(await this.#file(/\.html$/, { html: true }));
    /** @type {(id: string, picture: Parameters<typeof icon>[0], label: string, act: () => unknown) => HTMLElement} */
    const action = (id, picture, label, act) =>
      button([icon(picture), h("span", {}, label)], act, {
        id,
        class: `button ${id === "download" ? "primary" : ""}`,
      });
    fill(
      this.#actions,
      action("again", "again", screen.again ?? "", () => work.set({ seed: newSeed() }, true)),
      action("play", "play", "Play", playing),
      action("answers", "key", "Answer key", saving(/answers\.pdf$/)),
      action("cover", "download", "Cover PDF", saving(/cover\.pdf$/)),
      action("files", "files", "All files", () => showFiles(work, this.current)),
      action("download", "download", "Download PDF", saving(/\.pdf$|-press\.zip$/)),
    );
  }

  #drawActions() {
    const { work, screen } = this;
    const files = this.current?.files;
    const has = (/** @type {string} */ part) =>
      this.viewer.made?.documents.some(({ title }) => title.endsWith(`: ${part}`));
    /** @type {Record<string, unknown>} */
    const offered = {
      again: screen.again && !work.state.fixed,
      play: work.option("html"),
      answers: has("answers"),
      cover: has("cover"),
      files: !screen.start || files?.length,
      download: !screen.start || files?.some(({ name }) => name.endsWith(".pdf")),
    };
    for (const action of this.#actions.children)
      action.toggleAttribute("hidden", !offered[action.id]);
  }
}
