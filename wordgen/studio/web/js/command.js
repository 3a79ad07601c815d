/** The command that makes what the form describes, and the files that it needs. */
/** @import {Work} from "./work.js" */
import { button, h } from "./dom.js";
import { download } from "./files.js";
import { PASTED_NAMES } from "./work.js";

/** @param {string} line @param {Work} work */
export function sameCommand(line, work) {
  const { files } = work.request();
  const inputs = [
    { name: "words.txt", data: files["-"] },
    { name: PASTED_NAMES, data: work.state.names && files[PASTED_NAMES] },
    { name: `${work.product.name}.json`, data: work.state.fixed?.run ?? "" },
  ].filter(({ name, data }) => data && line.includes(name));
  const code = h("code", { id: "command" }, line);
  const copy = () => {
    getSelection()?.selectAllChildren(code); // enough where the clipboard is out of reach
    navigator.clipboard?.writeText(line).catch(() => {});
  };
  const small = { class: "button small" };
  return [
    h("p", { class: "help" }, "In a terminal, this makes the same files."),
    code,
    h(
      "div",
      { class: "row" },
      button("Copy", copy, small),
      inputs.map((file) => button(`Save ${file.name}`, () => download(file), small)),
    ),
  ];
}
