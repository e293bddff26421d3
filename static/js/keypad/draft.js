// What a draft says of itself, set against the entry that it began from and the table's newest.

import { handOf } from "../sync/hands.js";
import { device } from "../ui/page.js";
import { SOMEONE } from "../ui/words.js";
import { cardsOn, isCount } from "./cards.js";

/** @param {Result | null} result what is on the keypad for it */
export const onKeypad = (result) => ({
  cards: result?.cards ?? [],
  typed: result && isCount(result) && !result.cards ? `${result.points ?? 0}` : null,
});

/** @param {Draft} draft */
export const isBlank = ({ cards, typed }) => !(typed ?? cards).length;

/** @param {Draft} draft */
export function isTouched({ cards, typed, replaces, also, winner }) {
  const began = onKeypad(replaces);
  return (
    !!(also.length || winner) || `${cards}` !== `${began.cards}` || (typed || null) !== began.typed
  );
}

/**
 * Who made a player's entry, unless it was made on this phone.
 * @param {Hand} hand
 * @param {number} player
 */
export function enteredBy({ stamps }, player) {
  const [name, by = device] = stamps[player] ?? [];
  return by === device ? undefined : (name ?? SOMEONE);
}

/**
 * An entry for this player that another phone has made since the keypad opened.
 * @param {Game} game
 * @param {Draft} draft
 */
export function rivalEntry(game, { hand: number, player, replaces, undecidedAt }) {
  const hand = handOf(game, number);
  const [by, result] = [enteredBy(hand, player), hand.results[player]];
  const isNews = undecidedAt
    ? hand.stamps[player]?.[2] > undecidedAt
    : JSON.stringify(result) !== JSON.stringify(replaces);
  return by && result && isNews && { by, result };
}

/**
 * Cards that were tapped after a saved entry's, but may have been meant in their place.
 * @param {Draft} draft
 */
export function tappedOnTop({ cards, replaces, by }) {
  const saved = replaces?.cards ?? [];
  const added = cards.slice(saved.length);
  if (!saved.length || !added.length || `${cards}` !== `${[...saved, ...added]}`) return undefined;
  return by || `${[...added].sort()}` === `${[...saved].sort()}` ? added : undefined;
}

/**
 * Clears the other players' entries that hold cards of the other side, as the server will.
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Claim[]}
 */
export function offSide(game, { hand, player: own, side }) {
  const { dealt, results } = handOf(game, hand);
  const onSide = cardsOn(game, side).map(([id]) => id);
  return dealt
    .filter((p) => side && p !== own && results[p]?.cards?.some((id) => !onSide.includes(id)))
    .map((player) => ({ player, result: null, replaces: results[player] }));
}
