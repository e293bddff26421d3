// The games in a section of the board, as this phone's unsent saves leave them.

import { serverNow } from "../sync/connection.js";
import { shownSection, stateOf } from "../sync/following.js";
import { ownSaves } from "../sync/game.js";
import { data, findAll } from "../ui/page.js";
import { replay } from "./replay.js";
import { roster } from "./roster.js";
import { dayOf } from "./wording.js";

/** @type {WeakMap<HTMLElement, {from: string, games: Played[]}>} */
const replayed = new WeakMap();

/** @param {HTMLElement} section @returns {PackedRecord} */
export const packedIn = (section) => JSON.parse(section.dataset.record ?? "");

export const today = () => dayOf(serverNow(), data.zone);

/** @param {HTMLElement} section */
export function playedIn(section) {
  const saves = ownSaves();
  const from = [
    section.dataset.game,
    section.dataset.record,
    ...saves.map((s) => s.game + s.id),
  ].join();
  const known = replayed.get(section);
  if (known?.from === from) return known.games;
  const others = findAll("[data-game]").map((each) => stateOf(each).id);
  const games = replay(stateOf(section), packedIn(section), saves, {
    zone: data.zone,
    others,
    people: roster(),
  });
  replayed.set(section, { from, games });
  return games;
}

/** The game that this phone is showing. */
export const inHand = () => playedIn(shownSection()).slice(-1)[0];
