/** A product's screen: its words, its pages and its options, side by side. */
/** @import {Forms} from "./types.js" */
/** @import {Screen} from "./screens.js" */
import { fill, h } from "./dom.js";
import { acceptDrops } from "./opening.js";
import { optionFields } from "./options.js";
import { Redrawing } from "./redraw.js";
import { Stage } from "./stage.js";
import { WordTable } from "./table.js";
import { classSet, shownWithWords, wordFields } from "./words.js";
import { workOn } from "./work.js";

const TYPING_PAUSE_MS = 150;

/** @param {HTMLElement} root @param {Forms} forms @param {Screen} screen @param {AbortSignal} signal */
export async function showMaker(root, forms, screen, signal) {
  const work = await workOn(screen.path.replace("/", " "), forms);
  if (signal.aborted) return;
  const [stage, table] = [new Stage(work, screen, signal), new WordTable(work)];
  const redrawing = new Redrawing(work, stage);
  const [source, pupils] = [h("div", { class: "fields close" }), h("div", { class: "fields" })];
  const parts = [source, table.element, pupils, redrawing.element];
  const words = h("section", { class: "column first", "aria-label": "Words" }, parts);
  const options = h("section", { class: "column last", "aria-label": "Options" });
  const hasWords = Boolean(work.product.noun);

  const draw = () => {
    fill(source, work.takesWords && wordFields(work, screen));
    fill(pupils, work.takesWords && work.option("names") && classSet(work));
    const about = !hasWords && h("p", { class: "about" }, work.product.about);
    fill(options, about, optionFields(work, screen, shownWithWords(work), stage.command));
  };
  const refresh = async () => {
    const layout = JSON.stringify(work.layout);
    const current = await stage.refresh();
    if (!current) return;
    if (work.state.fixed && layout !== JSON.stringify(work.layout)) draw();
    redrawing.draw();
    table.refresh(); // after the page, which matters more
  };
  let timer = 0;
  const changed = () => {
    clearTimeout(timer);
    stage.outdate();
    table.outdate();
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  };
  work.addEventListener("redraw", draw, { signal });
  work.addEventListener("change", changed, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    table.latest.cancel();
  });
  acceptDrops(work, signal);

  const columns = hasWords ? [words, stage.element, options] : [options, stage.element];
  fill(root, h("div", { class: `maker ${hasWords ? "three" : "two"}` }, columns));
  draw();
  const unfocused = document.activeElement === document.body;
  if (unfocused && matchMedia("(hover: hover)").matches) words.querySelector("textarea")?.focus();
  refresh();
}
