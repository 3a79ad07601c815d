/** Choosing the teams and a game from a deck. */

import { data, say } from "./data.js";
import { button, html, setChildren } from "./elements.js";
import { GameScreen, savedMatch, teamName, token } from "./game.js";
import { puzzleButton, showScreen } from "./screen.js";
import { keep, recall } from "./storage.js";

/** @import { Deck } from "./data.js" */

const TEAM_COUNTS = [2, 3, 4];
const LONGEST_NAME = 20;

/** @param {Deck} deck */
export function playDeck(deck) {
  const current = recall("current", -1);
  if (current in deck.puzzles) new GameScreen(deck, current, () => pickGame(deck));
  else pickGame(deck);
}

/** @param {Deck} deck */
function pickGame(deck) {
  keep("current", -1);
  const choices = deck.puzzles.map((card, index) => {
    const face = {
      badge: card.decorations.length ? "" : `${index + 1}`,
      label: card.title,
      detail: card.label,
      share: savedMatch(deck, index).finders.length / card.words.length,
    };
    return puzzleButton(card, face, () => new GameScreen(deck, index, () => pickGame(deck)));
  });
  const games = html(
    "section",
    {},
    html("h2", {}, say("pick_game")),
    html("div", { class: "choices" }, ...choices),
    ...data.notes.map((note) => html("p", { class: "small-print", dir: "auto" }, note)),
  );
  const main = html("main", { class: "menu with-teams" }, teamsPanel(), games);
  showScreen({ skin: data.skin, title: data.title, main });
}

function teamsPanel() {
  const names = html("div", { class: "names" });
  const counts = TEAM_COUNTS.map((count) => button({}, () => choose(count), `${count}`));
  /** @param {number} count */
  function choose(count) {
    keep("teams", count);
    counts.forEach((one, at) => {
      one.setAttribute("aria-pressed", `${TEAM_COUNTS[at] === count}`);
    });
    setChildren(names, ...Array.from({ length: count }, (_, team) => nameField(team)));
  }
  choose(recall("teams", 2));
  return html(
    "section",
    { class: "panel" },
    html("h2", { id: "teams" }, say("teams")),
    html("div", { class: "counts", role: "group", "aria-labelledby": "teams" }, ...counts),
    names,
    html("p", {}, say("rules")),
  );
}

/** @param {number} team */
function nameField(team) {
  const field = html("input", {
    value: teamName(team),
    maxlength: LONGEST_NAME,
    dir: "auto",
    "aria-label": say("team", { number: team + 1 }),
  });
  field.addEventListener("input", () => keep(`team${team}`, field.value.trim()));
  return html("div", {}, token(team), field);
}
