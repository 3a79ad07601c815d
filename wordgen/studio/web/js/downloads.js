/** The dialog with every file of a product, and its other formats. */
/** @import {Made, NamedFile} from "./types.js" */
/** @import {Work} from "./work.js" */
import { refusalIn } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { field } from "./fields.js";
import { download } from "./files.js";
import { icon } from "./icons.js";
import { clearMessages, messageBox } from "./messages.js";
import { isFormat, relevant } from "./options.js";
import { ProgressBar } from "./progress.js";

/** @param {Work} work @param {Made} [known] A preview, which may have come with its files. */
export function showFiles(work, known) {
  const { body, closed } = dialog("All files", "wide");
  const progress = new ProgressBar();
  const [formats, list] = [h("div", { class: "fields" }), h("div", { class: "fields" })];

  /** @param {object} extra @param {(made: Made) => void} then */
  async function make(extra, then) {
    try {
      then(await progress.ask("files", { ...work.request(), ...extra }, "Making the files"));
    } catch (error) {
      const message = refusalIn(error);
      if (message) fill(list, messageBox(message, "error", work));
    }
  }

  /** @param {Made} made */
  function show({ files = [], warnings }) {
    const zip = () => make({ zipped: true }, (made) => made.files?.forEach(download));
    clearMessages(body);
    fill(
      list,
      h("ul", { class: "files" }, files.map(fileRow)),
      files.length > 1 && !known?.files && button([icon("download"), "All in one ZIP file"], zip),
      warnings.map((message) => messageBox(message, "warning", work)),
    );
  }

  const refresh = () => {
    fill(list);
    make({}, show);
  };
  const drawFormats = () =>
    fill(
      formats,
      relevant(work)
        .filter(isFormat)
        .map((one) => field(one, work)),
    );
  work.addEventListener("change", refresh, { signal: closed });
  work.addEventListener("redraw", drawFormats, { signal: closed });
  closed.addEventListener("abort", () => progress.cancel());
  fill(body, h("div", { class: "halves" }, h("div", {}, progress.element, list), formats));
  drawFormats();
  if (known?.files) show(known);
  else refresh();
}

/** @param {NamedFile} file */
function fileRow(file) {
  const kilobytes = Math.ceil((file.data.length * 0.75) / 1000);
  const size = kilobytes < 1000 ? `${kilobytes} kB` : `${(kilobytes / 1000).toFixed(1)} MB`;
  const isRun = /^(sheets|cards|book)\.json$/.test(file.name);
  const about = h("small", {}, isRun ? `Run file, to open again · ${size}` : size);
  const label = [icon("download"), h("span", { class: "cut" }, file.name), about];
  return h(
    "li",
    {},
    button(label, () => download(file), { class: "file" }),
  );
}
