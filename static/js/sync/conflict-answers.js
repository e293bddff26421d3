// What each answer to the server's objection does to the entries that wait.

import { randomId } from "../ui/page.js";
import { moveToHand } from "./game.js";
import { amend, waiting } from "./outbox.js";
import { read } from "./store.js";

/** @param {Change[]} changes */
export function discard(changes) {
  amend(changes, () => ({ entries: [] }));
}

/**
 * @param {Change[]} changes
 * @param {Answer} answer
 */
export function keepTheirs(changes, { disagreements = [], side }) {
  amend(changes, ({ entries }) => ({
    ...(side && { side: null }),
    entries: entries.filter(
      ({ player, result }) =>
        !disagreements.some((each) => each.player === player) && !(side && result?.cards),
    ),
  }));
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
    entries: change.entries
      .map((claim) => {
        const theirs = disagreements.find(({ player }) => player === claim.player);
        return theirs ? { ...claim, replaces: theirs.result } : claim;
      })
      .concat(change.entries.some(({ result }) => result?.kind === "out") ? theirWinner : []),
  }));
}

/**
 * Moves a hand's entries to another hand. Those behind it on this phone keep their distance.
 * @param {Change[]} changes
 * @param {Answer} answer
 */
export function moveOn(changes, { another, status }) {
  if (!changes.length || !another) return;
  const [{ game, hand }] = changes;
  const shift = another - hand;
  const following = waiting().filter((change) => change.game === game && change.hand >= hand);
  amend(status === "refused" ? changes : following, (change) => ({
    id: randomId(), // the server may have the old one, if it agreed and its answer was lost
    hand: change.hand + shift,
    replaces_side: null,
    entries: change.entries.map((claim) => ({ ...claim, replaces: null })),
  }));
  const said = read("hand");
  if (status !== "refused" && said?.game === game && said.hand >= hand)
    moveToHand(game, said.hand + shift);
}
