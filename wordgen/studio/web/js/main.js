/** The top bar, and showing the screen that the address names. */
/** @import {Forms} from "./types.js" */
/** @import {Screen} from "./screens.js" */
import { catalogue, inBrowser, refusalIn } from "./backend.js";
import { dialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { fileButton } from "./files.js";
import { icon } from "./icons.js";
import { showMaker } from "./maker.js";
import { openRun } from "./opening.js";
import { allScreens } from "./screens.js";
import { forgetAll } from "./storage.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const sectionOf = (/** @type {Screen} */ screen) => screen.section ?? screen.title;
let leaving = new AbortController();

/** @param {Forms} forms */
function showScreen(forms) {
  const screens = allScreens(forms);
  const screen = screens.find(({ path }) => location.hash === `#/${path}`) ?? screens[0];
  const link = (/** @type {Screen} */ to, /** @type {string} */ name, current = to === screen) =>
    h("a", { href: `#/${to.path}`, id: `to-${name}`, "aria-current": current && "page" }, name);
  const firsts = screens.filter(
    (one) => one === screens.find((other) => sectionOf(other) === sectionOf(one)),
  );
  fill(
    byId("screens"),
    firsts.map((one) => link(one, sectionOf(one), sectionOf(one) === sectionOf(screen))),
  );
  const siblings = screens.filter((one) => one.section && one.section === screen.section);
  const links = siblings.map((one) => link(one, one.title));
  const root = h("div", { class: "screen" });
  fill(
    byId("screen"),
    h("h1", { class: "unseen" }, screen.title),
    links.length > 0 && h("nav", { class: "siblings", "aria-label": screen.section }, links),
    root,
  );
  document.title = `${screen.title} · wordgen studio`;
  leaving.abort();
  leaving = new AbortController();
  if (screen.show) screen.show(root, forms, leaving.signal);
  else showMaker(root, forms, screen, leaving.signal);
}

function askToClear() {
  const where = inBrowser
    ? "They never leave this device."
    : "The studio’s server keeps none of them.";
  const clear = async () => {
    leaving.abort();
    await forgetAll();
    location.reload();
  };
  const { body, close } = dialog("Clear your work?");
  fill(
    body,
    h("p", {}, `Your words, names, files, choices and games are kept in this browser. ${where}`),
    h(
      "div",
      { class: "row end" },
      button("Keep it", close),
      button("Clear everything", clear, { class: "button danger" }),
    ),
  );
}

try {
  /** @type {Forms} */
  const forms = await catalogue("forms");
  const named = (/** @type {string} */ name) => h("span", { class: "wide-only" }, name);
  const open = (/** @type {File[]} */ [file]) => openRun(file, forms);
  fill(
    byId("tools"),
    h("span", { class: "unsaved-warning" }, "This browser is not keeping your work"),
    fileButton("open-run", [icon("open"), named("Open a run file")], open, "button quiet"),
    button([icon("clear"), named("Clear my work")], askToClear, { class: "button quiet" }),
  );
  addEventListener("hashchange", () => showScreen(forms));
  showScreen(forms);
} catch (error) {
  fill(byId("screen"), h("p", { class: "message error", role: "alert" }, refusalIn(error)?.text));
}
