/** Playing a product's own web page, in a frame that cannot reach the studio. */
/** @import {NamedFile} from "./types.js" */
import { dialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { download, fromBase64 } from "./files.js";
import { icon } from "./icons.js";
import { keep, recall } from "./storage.js";

/** @param {NamedFile | undefined} file */
export async function play(file) {
  if (!file) return;
  const saved = (await recall("play")) ?? {};
  const { body, head, closed } = dialog("Play", "whole");
  const sandbox = "allow-scripts allow-modals";
  const frame = h("iframe", {
    src: "frame.html",
    title: "The game",
    sandbox,
    allow: "fullscreen *",
  });
  const html = new TextDecoder().decode(fromBase64(file.data));
  const begin = () => {
    frame.contentWindow?.postMessage({ html, saved }, "*");
    frame.focus();
  };
  frame.addEventListener("load", begin, { once: true });
  const keepProgress = (/** @type {MessageEvent} */ { source, data }) => {
    if (source === frame.contentWindow && data?.saved) keep("play", data.saved);
  };
  addEventListener("message", keepProgress, { signal: closed });
  const save = button([icon("download"), "Save as a web page"], () => download(file), {
    class: "button small",
  });
  head.lastElementChild?.before(save);
  fill(body, frame);
}
