// What each answer to the server's objection does to the entries that wait.

import { randomId } from "../ui/page.js";
import { gist } from "../ui/words.js";
import { gameById, handOf, moveToHand } from "./game.js";
import { amend, discard, standInFor, unsent } from "./outbox.js";
import { read } from "./store.js";

/**
 * @param {Change[]} changes
 * @param {Answer} answer
 */
export function keepTheirs(changes, { disagreements = [], side }) {
  /** @param {Claim} claim */
  const givesWay = ({ player, result }) =>
    disagreements.some((each) => each.player === player) || (side && result?.cards);
  amend(changes, ({ entries }) => {
    // A pile holds everyone's cards, so it is made or taken apart whole, or not at all.
    const isPile = entries.some(({ result, replaces }) =>
      [result?.kind, replaces?.kind].includes("in-pile"),
    );
    const kept = isPile && entries.some(givesWay) ? [] : entries.filter((each) => !givesWay(each));
    return { ...(side && { side: null }), sure: true, entries: kept };
  });
}

/**
 * Says that theirs has been seen, and is what these replace.
 * @param {Change[]} changes
 * @param {Answer} answer
 */
export function useMine(changes, { disagreements = [], side }) {
  const mine = changes.flatMap(({ entries }) => entries.map((claim) => claim.player));
  const theirWinner = disagreements
    .filter(({ player }) => !mine.includes(player))
    .map(({ player, result }) => ({ player, result: null, replaces: result }));
  amend(changes, (change) => ({
    ...(side && { replaces_side: side }),
    sure: true,
    entries: change.entries
      .map((claim) => {
        const theirs = disagreements.find(({ player }) => player === claim.player);
        return theirs ? { ...claim, replaces: theirs.result } : claim;
      })
      .concat(change.entries.some(({ result }) => result?.kind === "out") ? theirWinner : []),
  }));
}

/**
 * Moves a hand's entries to another hand, or another game. Those that were made after them, with
 * the same board in sight, keep their distance.
 * @param {Change[]} changes
 * @param {Place} place
 */
export function moveTo(changes, place, alone = false) {
  const [{ game, hand, seen, action }] = changes;
  if (action)
    return place.sure ? amend(changes, () => ({ sure: true })) : playOnIn(place, changes[0]);
  const shift = place.hand - hand;
  const isSameGame = place.game === game;
  const isOwn = (/** @type {Change} */ change) => changes.some(({ id }) => id === change.id);
  const later = unsent().filter((each) => each.game === game && each.hand >= hand && !isOwn(each));
  const followers = alone ? [] : later.filter((change) => change.seen === seen && !change.action);
  /** @param {Change} change */
  const moved = (change) => ({
    id: randomId(), // the server may have the old one, if it agreed and its answer was lost
    game: place.game,
    hand: change.hand + shift,
    seen: isSameGame ? seen : 0,
    replaces_side: null,
    entries: change.entries.map((claim) => ({ ...claim, replaces: null })),
  });
  const stays = isSameGame && !shift && !place.inserts;
  amend(changes, (change) => ({
    ...(!stays && moved(change)),
    sure: !!place.sure,
    inserts: !!place.inserts && change === changes[0],
  }));
  if (stays) return;
  amend(followers, moved);
  const actions = alone ? [] : later.filter((change) => change.action);
  amend(actions, (change) => ({ game: place.game, hand: change.hand + shift }));
  if (isSameGame && place.inserts) {
    const pushedAlong = later.filter(
      (each) => !followers.includes(each) && !each.action && each.hand >= place.hand,
    );
    amend(pushedAlong, (change) => ({ hand: change.hand + 1 }));
  }
  const said = read("hand");
  if (!alone && said?.game === game && said.hand >= hand) moveToHand(place.game, said.hand + shift);
}

/**
 * What this phone took for a new game was more of the old one.
 * @param {Place} place where its first hand belongs
 * @param {Change} start
 */
function playOnIn({ game, hand }, start) {
  const played = unsent().filter((change) => change.game === standInFor(start));
  amend(played, (change) => ({ game, hand: change.hand + hand - 1 }));
  discard([start]);
}

/**
 * Where entries go that are "another hand". If a later hand that waits here is the same as theirs,
 * this one was played before it, whenever it was entered.
 * @param {Change[]} changes
 * @param {Answer} answer
 * @returns {Place}
 */
export function anotherHand([{ game: id, hand }], { another, inserts, disagreements = [] }) {
  const game = gameById(id);
  const later = unsent().filter((change) => change.game === id && change.hand > hand);
  const theirs = disagreements.filter(({ result }) => result);
  const isTheirs = (/** @type {number} */ number) => {
    if (!game) return false;
    const { results } = handOf({ ...game, hands: {} }, number, later);
    return theirs.every(
      ({ player, result }) =>
        result && results[player] && gist(game, results[player]) === gist(game, result),
    );
  };
  const comesFirst = theirs.length > 1 && later.some((change) => isTheirs(change.hand));
  return comesFirst
    ? { game: id, hand, inserts: true }
    : { game: id, hand: another ?? hand, inserts };
}
