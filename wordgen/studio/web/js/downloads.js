/** The dialog with every file of a product, its other formats, and the command that makes them. */
/** @import {Made, NamedFile} from "./types.js" */
/** @import {Work} from "./work.js" */
import { refusalIn } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { field } from "./fields.js";
import { download } from "./files.js";
import { icon } from "./icons.js";
import { clearMessages, messageBox } from "./messages.js";
import { isFormat } from "./options.js";
import { ProgressBar } from "./progress.js";
import { PASTED_NAMES } from "./work.js";

/** @param {Work} work @param {Made} [known] A preview, which may have come with its files. */
export function showFiles(work, known) {
  const { body, closed } = dialog("All files", "wide");
  const progress = new ProgressBar();
  const [formats, list, command] = ["fields", "fields", "command"].map((kind) =>
    h("div", { class: kind }),
  );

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
  function show({ files = [], warnings, command: line }) {
    const zip = () => make({ zipped: true }, (made) => made.files?.forEach(download));
    clearMessages(body);
    fill(
      list,
      h("ul", { class: "files" }, files.map(fileRow)),
      files.length > 1 && !known?.files && button([icon("download"), "All in one ZIP file"], zip),
      warnings.map((message) => messageBox(message, "warning", work)),
    );
    fill(command, sameCommand(line, work));
  }

  const refresh = () => {
    fill(list);
    make({}, show);
  };
  const drawFormats = () =>
    fill(
      formats,
      work.options.filter(isFormat).map((one) => field(one, work)),
    );
  work.addEventListener("change", refresh, { signal: closed });
  work.addEventListener("redraw", drawFormats, { signal: closed });
  closed.addEventListener("abort", () => progress.cancel());
  fill(body, h("div", { class: "halves" }, h("div", {}, progress.element, list), formats), command);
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

/** @param {string} line @param {Work} work */
function sameCommand(line, work) {
  const { files } = work.request();
  const inputs = [
    { name: "words.txt", data: files["-"] },
    { name: PASTED_NAMES, data: work.state.names && files[PASTED_NAMES] },
  ].filter(({ data }) => data);
  const code = h("code", { id: "command" }, line);
  const copy = () => {
    getSelection()?.selectAllChildren(code); // enough where the clipboard is out of reach
    navigator.clipboard?.writeText(line).catch(() => {});
  };
  const small = { class: "button small" };
  return [
    h("h3", {}, "The command that does the same"),
    code,
    h(
      "div",
      { class: "row" },
      button("Copy", copy, small),
      inputs.map((file) => button(`Save ${file.name}`, () => download(file), small)),
    ),
  ];
}
