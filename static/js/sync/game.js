// The games as this phone knows them, and the making of a save.

import { QUICKEST_HAND_MS } from "../board/choice.js";
import { announce, device, findAll } from "../ui/page.js";
import { connection, serverNow } from "./connection.js";
import { shownSection, stateOf } from "./following.js";
import { currentHand, withSaves } from "./hands.js";
import { enqueue, outbox, realId, unsent } from "./outbox.js";
import { factsFor, renumbered } from "./saves.js";

/** @type {OwnScorer | undefined} */
export let ownScorer;

/** A hand that this phone's player has left for later. @type {[GameId, number] | undefined} */
let leftForLater;

/** Games that their player has said are still today's. @type {Set<GameId>} */
export const stillToday = new Set();

/** @param {OwnScorer} scorer */
export function useOwnScorer(scorer) {
  ownScorer = scorer;
  announce("changed");
}

export const isCutOff = () => connection.state !== "online" || outbox.stalled;

/** @param {number} player the board knows a newcomer's id, though the reply that gave it was lost */
export const realPlayer = (player) =>
  findAll("[data-game]")
    .map((section) => stateOf(section).standIns[player])
    .find(Boolean) ?? realId(player);

/** The unsent saves, with their games' and players' present ids, and timed by the server's clock. */
export const ownSaves = () =>
  unsent().map((save) => ({
    ...renumbered(save, realPlayer),
    game: realId(save.game),
    madeAt: save.madeAt + Math.round(serverNow() - Date.now()),
  }));

/** @param {Game} game */
export const unsentIn = (game) => ownSaves().filter((save) => save.game === game.id);

/** @param {Game} game */
export function withOwnSaves(game) {
  const now = withSaves(game, unsentIn(game), device);
  if (leftForLater?.[0] !== now.id || now.correcting) return now;
  // The choice lapses once that hand is finished or undone, or a later one has begun.
  if (leftForLater[1] !== now.hand || !currentHand(now).begun) leftForLater = undefined;
  return leftForLater ? { ...now, hand: now.hand + 1, leftForLater: now.hand } : now;
}

/** @param {HTMLElement} section its game, and any that this phone has started after it */
const gamesOf = (section) => ownScorer?.games(section) ?? [stateOf(section)];

export function shownGame() {
  const section = shownSection();
  const game = section && gamesOf(section).pop();
  return game && withOwnSaves(game);
}

/** @param {GameId} id */
export function gameById(id) {
  const games = findAll("[data-game]").flatMap(gamesOf);
  const game = games.find((each) => each.id === realId(id));
  return game && withOwnSaves(game);
}

/** @param {Game} game */
export const mayBeYesterdays = (game) =>
  !!ownScorer && isCutOff() && !game.over && (game.runsOutAt ?? Infinity) < serverNow();

/**
 * @param {Game} game
 * @param {number} hand
 * @param {Claim[]} entries
 * @param {Partial<Save>} more
 */
export function record(game, hand, entries, more = {}) {
  const now = gameById(game.id) ?? game;
  const sure = game.correcting || stillToday.has(game.id) || undefined;
  const justKept = outbox.kept.filter(({ madeAt }) => Date.now() - madeAt < QUICKEST_HAND_MS);
  enqueue({ ...factsFor(now, unsentIn(now), hand, justKept), sure, entries, ...more });
}

/** @type {(game: Game, action: Action, hand?: number) => void} */
export const act = (game, action, hand = game.hand) => record(game, hand, [], { action });

/** @param {Game} [game] none, to go back to it */
export function leaveHandForLater(game) {
  leftForLater = game && [game.id, game.hand];
  announce("changed");
}
