/** Taking in the user's files: a run file, an option's file, or whatever is dropped on the page. */
/** @import {Forms, Option} from "./types.js" */
/** @import {Work} from "./work.js" */
import { ask, refusalIn } from "./backend.js";
import { tell } from "./dialog.js";
import { isCompanion, readFiles } from "./files.js";
import { workOn } from "./work.js";

/** Shows a run file on its product's screen. @param {File} file @param {Forms} forms */
export async function openRun(file, forms) {
  try {
    const [{ data }] = await readFiles([file]);
    const { product } = await ask("open", { run: data });
    (await workOn(product, forms)).update({ fixed: { run: data, values: {} } }, true);
    location.hash = `#/${product}`;
  } catch (error) {
    tell(`${file.name} was not opened`, refusalIn(error)?.text);
  }
}

/** @param {Work} work @param {File[]} chosen @param {Option} [option] */
export async function upload(work, chosen, option) {
  try {
    const files = await readFiles(chosen);
    const isList = option?.name === "words" && work.takesWords;
    if (isList && files.every(({ name }) => isCompanion(name))) return work.attach(files);
    if (isList) {
      work.forgetReading();
      work.state.source = "file";
    }
    work.attach(files, option);
  } catch (error) {
    tell("The file was not added", refusalIn(error)?.text);
  }
}

/** Gives an option the deck that the Cards screen shows. @param {Work} work @param {Option} option */
export async function attachDeck(work, option) {
  try {
    const { run } = await ask("preview", (await workOn("cards", work.forms)).request());
    work.attach([{ name: "cards.json", data: run }], option);
  } catch (error) {
    tell("The cards need a change first", refusalIn(error)?.text);
  }
}

/**
 * A file dropped on a field is that field's. Anywhere else it is a run file or a list of words.
 * @param {Work} work
 * @param {AbortSignal} signal
 */
export function acceptDrops(work, signal) {
  const { body } = document;
  const over = (/** @type {DragEvent} */ event) => {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles) event.preventDefault();
    body.classList.toggle("dropping", hasFiles && event.type === "dragover");
  };
  const dropped = async (/** @type {DragEvent} */ event) => {
    over(event);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    const field = /** @type {Element} */ (event.target).closest("[data-option]");
    const option = work.option(field?.getAttribute("data-option") ?? "");
    if (option?.files) return upload(work, files, option);
    const opening = files[0].slice(0, 200).text();
    if ((await opening.catch(() => "")).includes('"wordgen-run"')) openRun(files[0], work.forms);
    else upload(work, files, work.option(work.takesWords ? "words" : work.product.argument));
  };
  body.addEventListener("dragover", over, { signal });
  body.addEventListener("dragleave", over, { signal });
  body.addEventListener("drop", dropped, { signal });
}
