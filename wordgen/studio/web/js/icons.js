/** Line icons, and the small pictures of levels and shapes. */

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  again: "M20 12a8 8 0 1 1-2.6-5.9M20 4v4.5h-4.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  play: "M7 4.5v15l12-7.5z",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  open: "M3 6h6l2 2.5h10V19H3z",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  files: "M8 3h8l4 4v11H8zM4 7v14h12",
  key: "M4 12.5l5 5L20 6.5",
  zoom: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
};

/** The words that a level hides, as lines across a grid of 4 by 4 dots. */
const LEVELS = {
  easy: "M3 3h12M21 9v12",
  medium: "M9 3h12M3 9l12 12M21 9v6",
  hard: "M3 3l18 18M21 3L3 21M9 3h6",
  rising: "M3 21v-3M12 21V12M21 21V3",
  "": "M21 3L3 21M3 3v6M15 21h6",
};

/** @param {string} kind @param {string} box @param {string[]} paths */
function drawn(kind, box, ...paths) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", kind);
  svg.setAttribute("viewBox", box);
  svg.setAttribute("aria-hidden", "true");
  for (const data of paths) {
    svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", data);
  }
  return svg;
}

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return drawn("icon", "0 0 24 24", PATHS[name]);
}

/** @param {string} level */
export function levelPicture(level) {
  const places = [3, 9, 15, 21];
  const dots = places.flatMap((y) => places.map((x) => `M${x} ${y}h.01`)).join("");
  const words = LEVELS[/** @type {keyof typeof LEVELS} */ (level)] ?? LEVELS[""];
  return drawn("level", "0 0 24 24", words, dots);
}

/** @param {string[]} rows in which # is a cell */
export function shapePicture(rows) {
  const cells = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return drawn("shape", `0 0 ${rows.length} ${rows.length}`, cells.join(""));
}
