/** The screen on which HomeWords is played: the lobby, a game, or a replay. */
/** @import {Forms} from "../types.js" */
/** @import {Box, Game, Seats} from "./types.js" */
import { acceptDrops } from "../opening.js";
import { keep, recall } from "../storage.js";
import { Work } from "../work.js";
import { Lobby } from "./lobby.js";
import { TWO_PEOPLE } from "./panels.js";
import { KEPT_GAME, Playing } from "./playing.js";
import { Replaying } from "./replaying.js";

const FOR_PROGRAMS = ["Play", "Output"]; // the groups of a simulation's options that go unused

/** @param {HTMLElement} root @param {Forms} forms @param {AbortSignal} leaving */
export async function showHomeWords(root, forms, leaving) {
  const simulate = forms.products["homewords simulate"];
  const options = simulate.options.filter(({ group }) => !FOR_PROGRAMS.includes(group));
  const work = await new Work({ ...simulate, name: "homewords play", options }, forms).recalled();
  let current = new AbortController();

  /** End the part that is showing, and give the signal that will end the next. */
  function next() {
    current.abort();
    current = new AbortController();
    return AbortSignal.any([current.signal, leaving]);
  }

  function lobby() {
    const signal = next();
    keep(KEPT_GAME, null);
    acceptDrops(work, signal);
    new Lobby(root, work, signal, {
      play,
      replay: async (box, file) => replay(box, TWO_PEOPLE, await file.text(), lobby),
    });
  }

  /** @param {Box} box @param {Game} game */
  function play(box, game) {
    new Playing(root, { box, game }, next(), {
      leave: lobby,
      replay: (record) => replay(box, game, record, () => play(box, game)),
    });
  }

  /** @param {Box} box @param {Seats} seats @param {string} records @param {() => void} leave */
  function replay(box, seats, records, leave) {
    new Replaying(root, { box, seats, records }, next(), leave);
  }

  const kept = await recall(KEPT_GAME);
  if (leaving.aborted) return;
  if (kept) play(kept.box, kept.game);
  else lobby();
}
