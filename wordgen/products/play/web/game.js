/** Playing one card: the wheel, the teams and what to do next. */

import { say } from "./data.js";
import { button, html, setChildren, widthOf } from "./elements.js";
import { Grid } from "./grid.js";
import { Match } from "./rules.js";
import { againTool, celebrate, showScreen, tool } from "./screen.js";
import { keep, recall } from "./storage.js";
import { Wheel } from "./wheel.js";

/** @import { Deck } from "./data.js" */
/** @import { Action } from "./rules.js" */

/** @param {number} team */
export function teamName(team) {
  return recall(`team${team}`, "") || say("team", { number: team + 1 });
}

/**
 * A team's marker. Each has its own shape, so that colour is never the only sign.
 * @param {number} team
 */
export function token(team) {
  return html("span", { class: "token", "data-team": team }, html("span", {}, `${team + 1}`));
}

/**
 * A card's game as it was left. Each number of teams has its own.
 * @param {Deck} deck
 * @param {number} index
 */
export function savedMatch(deck, index) {
  const teams = recall("teams", 2);
  const words = deck.puzzles[index].words.map((word) => word.cells);
  return new Match(words, teams, deck.markers, recall(`game${index}:${teams}`, []));
}

export class GameScreen {
  /**
   * @param {Deck} deck
   * @param {number} index
   * @param {() => void} leave
   */
  constructor(deck, index, leave) {
    keep("current", index);
    this.deck = deck;
    this.index = index;
    this.card = deck.puzzles[index];
    this.match = savedMatch(deck, index);
    this.hints = 0;
    this.grid = new Grid(this.card, (line) => this.judge(line));
    this.wheel = new Wheel(this.grid, this.card.words.length, deck.turn);
    this.teams = this.match.teams.map((team) =>
      button({ class: "team", "data-team": team, "aria-keyshortcuts": team + 1 }, () =>
        this.play(team),
      ),
    );
    this.buttons = {
      turn: button({ class: "main" }, () => this.play("turn"), say("turn")),
      miss: button({ class: "plain" }, () => this.play("miss"), say("miss")),
      leave: button({ class: "main" }, leave, say("pick_game")),
      hint: tool("hint", () => this.hint()),
      undo: tool("undo", () => this.goBackTo(this.match.actions.slice(0, -1))),
    };
    this.status = html("div", { class: "call", role: "status" });
    const actions = html("div", { class: "actions" }, ...Object.values(this.buttons));
    this.main = html(
      "main",
      { class: "game" },
      html("div", { class: "panel" }, this.status, actions),
      html("div", { class: "teams" }, ...this.teams),
      this.wheel.element,
    );
    const again = () => {
      this.goBackTo([]);
      new GameScreen(deck, index, leave);
    };
    document.onkeydown = (event) => this.callByKey(event);
    this.update();
    showScreen({
      skin: this.card.skin,
      title: this.card.title,
      subtitle: this.card.label,
      decorations: this.card.decorations,
      tools: [tool("back", leave), againTool(again)],
      main: this.main,
    });
  }

  /** The word that is to be found now, or next. */
  get word() {
    return this.card.words[this.match.finders.length];
  }

  /** @param {KeyboardEvent} event */
  callByKey(event) {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const covered = !this.main.isConnected || document.querySelector("dialog");
    if (digit && !covered && !event.ctrlKey && !event.altKey && !event.metaKey) {
      this.play(Number(digit) - 1);
    }
  }

  /** @param {Action} action */
  play(action) {
    const { match } = this;
    if (!match.allows(action)) return;
    const team = teamName(match.caller ?? 0);
    match.play(action);
    if (!match.searching) this.hints = 0;
    const missed = match.out.length ? say("sits_out", { team }) : say("all_back");
    this.moved(action === "miss" ? missed : "");
    if (match.isOver) celebrate();
  }

  /** @param {Action[]} actions */
  goBackTo(actions) {
    const { words, teams, markers } = this.match;
    this.match = new Match(words, teams.length, markers, actions);
    this.hints = 0;
    this.moved("");
  }

  /**
   * Keep and show a changed game, and put the keyboard where the next action is.
   * @param {string} news
   */
  moved(news) {
    const { match, buttons } = this;
    const undoing = document.activeElement === buttons.undo && match.actions.length;
    keep(`game${this.index}:${match.teams.length}`, match.actions);
    this.grid.select([]);
    this.update(news);
    if (match.caller !== null && !undoing) return this.grid.focus();
    const team = this.teams[match.teams.findIndex((one) => match.allows(one))];
    const next = undoing ? buttons.undo : match.isOver ? buttons.leave : (team ?? buttons.turn);
    next.focus({ preventScroll: true });
  }

  /** @param {number[]} line */
  judge(line) {
    if (this.match.caller === null) return this.grid.refuse(line);
    const verdict = this.grid.compare(line, this.word);
    if (verdict === "inside") this.update(say("inside"));
    else this.play(verdict === "right" ? "show" : "miss");
    if (verdict !== "right") this.grid.refuse(line);
  }

  hint() {
    this.hints = Math.min(this.hints + 1, this.word.cells.length);
    this.update(this.grid.describe(this.word.cells[this.hints - 1]));
  }

  update(news = "") {
    const { match, buttons } = this;
    const slot = match.finders.length + Number(match.searching || !this.word);
    const inWindow = this.card.words[slot - 1]?.text ?? say("start");
    this.wheel.show(slot, inWindow, match.finders);
    this.showMarkers();
    this.grid.hint(this.word?.cells.slice(0, this.hints) ?? []);
    for (const team of match.teams) this.showTeam(team);
    buttons.turn.hidden = !match.allows("turn");
    buttons.miss.hidden = !match.allows("miss");
    buttons.hint.hidden = !match.searching || match.caller !== null;
    buttons.leave.hidden = !match.isOver;
    buttons.undo.disabled = !match.actions.length;
    this.main.dataset.team = `${match.caller ?? ""}`;
    if (match.isOver) return this.showResult();
    const turner = teamName(match.finders.length % match.teams.length);
    let next = match.searching ? say("search") : say("turner", { team: turner });
    if (match.caller !== null) next = say("show", { team: teamName(match.caller) });
    setChildren(
      this.status,
      html("small", { dir: "ltr" }, `${slot} / ${this.card.words.length}`),
      html("h2", { dir: "auto", "--width": widthOf(inWindow) }, inWindow),
      news && html("p", { class: "news" }, news),
      html("p", {}, next),
      match.caller !== null && html("small", { class: "how" }, say("how")),
    );
  }

  showMarkers() {
    const last = this.card.words[this.match.finders.length - 1]?.cells ?? [];
    for (const cell of this.grid.filled) {
      const element = this.grid.cells[cell];
      const team = this.match.board.get(cell);
      element.dataset.team = `${team ?? ""}`;
      element.classList.toggle("token", team !== undefined);
      element.style.setProperty("--order", `${Math.max(0, last.indexOf(cell))}`);
    }
  }

  /** @param {number} team */
  showTeam(team) {
    const { match } = this;
    const [element, left, out] = [
      this.teams[team],
      match.markersLeft[team],
      match.out.includes(team),
    ];
    element.setAttribute("aria-disabled", `${!match.allows(team)}`);
    element.classList.toggle("out", out);
    element.classList.toggle(
      "lit",
      match.isOver ? match.leaders.includes(team) : match.caller === team,
    );
    setChildren(
      element,
      token(team),
      html("bdi", { class: "name" }, teamName(team)),
      html("strong", { class: "score" }, `${match.scores[team]}`),
      html("small", {}, out ? say("out") : say("markers", { count: left })),
      html("span", { class: "meter", "--share": left / match.markers }),
    );
  }

  showResult() {
    const { leaders, markersLeft } = this.match;
    const names = leaders.map(teamName).join(", ");
    const spent = markersLeft.indexOf(0);
    setChildren(
      this.status,
      html("div", { class: "winners" }, ...leaders.map(token)),
      html("h2", { class: "result" }, say(leaders.length > 1 ? "tie" : "wins", { team: names })),
      spent >= 0 && html("p", {}, say("no_markers", { team: teamName(spent) })),
    );
  }
}
