// Plays the changes that wait on this phone over the server's game, as the server will.

import { serverNow } from "../sync/connection.js";
import { stateOf } from "../sync/following.js";
import { isRefused, standInFor, unsent } from "../sync/outbox.js";
import { orNothing } from "../sync/store.js";
import { data, findAll } from "../ui/page.js";
import { dealer } from "./first-player.js";
import { unpack } from "./record.js";
import { counts, isUnfinished, playersOf, score } from "./scoring.js";
import { goalReached } from "./standings.js";

const QUIET_SPELL_MS = 3 * 3600000;
const DAY_ENDS_AT_HOUR = 4;

/** @type {WeakMap<HTMLElement, {from: string, games: Played[]}>} */
const replayed = new WeakMap();

/** @param {number} moment by the server's clock; its day at the table, as 2026-03-02 */
export function dayOf(moment) {
  const date = new Date(moment);
  // An old phone may not know the table's zone by that name.
  const atTheTable = orNothing(() => date.toLocaleDateString("sv", { timeZone: data.zone }));
  return atTheTable ?? date.toLocaleDateString("sv");
}

/** @param {HTMLElement} section @returns {PackedRecord} */
export const packedIn = (section) => JSON.parse(section.dataset.record ?? "");

/** @param {HTMLElement} section its game, and then each that this phone has started */
export function replay(section) {
  const changes = unsent().filter((change) => !isRefused(change));
  const from = `${section.dataset.game}${section.dataset.record}${JSON.stringify(changes)}`;
  const known = replayed.get(section);
  if (known?.from === from) return known.games;

  const [game, packed] = [stateOf(section), packedIn(section)];
  const games = [play(game, unpack(game, packed), packed, changes)];
  for (const before of games) {
    const start = before.changes.find(isStart) ?? (!games[1] && strayStart(game, changes));
    if (start) games.push(playNext(before, start, packed, changes));
  }
  replayed.set(section, { from, games });
  return games;
}

/** @param {Change} change */
const isStart = ({ action }) => action?.kind === "start";

/**
 * A start whose game has left the board: its answer was lost, or others have started too. Until the
 * server says what became of it, the phone plays on in the game that it began.
 * @param {Game} game
 * @param {Change[]} changes
 */
function strayStart(game, changes) {
  const starts = changes.filter(isStart);
  const known = [
    ...findAll("[data-game]").map((each) => stateOf(each).id),
    ...starts.map(standInFor),
  ];
  return starts.find(
    ({ game: follows, action }) =>
      !known.includes(follows) &&
      action?.kind === "start" &&
      action.seats.some(([p]) => game.names[p]),
  );
}

/** @param {Change} change */
const madeAt = (change) => change.madeAt + serverNow() - Date.now();

/**
 * @param {Game} game
 * @param {GameRecord} record
 * @param {{day: string, title: string, ended: boolean}} about
 * @param {Change[]} all
 * @returns {Played}
 */
function play(game, record, { day, title, ended }, all) {
  const changes = all.filter((change) => change.game === game.id);
  const stored = record.hands.map((hand) => ({ ...hand.results }));
  let { onePile, runsOutAt } = game;
  for (const change of changes) {
    const { action, entries } = change;
    if (!action) {
      enter(record, change);
      runsOutAt &&= Math.max(runsOutAt, madeAt(change) + QUIET_SPELL_MS);
      const kinds =
        change.hand < record.hands.length ? "" : `${entries.map((c) => c.result?.kind)}`;
      onePile = /pile/.test(kinds) || (onePile && !/cards|points/.test(kinds));
    } else if ("player" in action) {
      const seat = record.seats.find(({ player }) => player === action.player);
      if (seat) seat.away = action.kind === "leave";
    } else if (action.kind !== "undo") {
      ended = action.kind !== "reopen";
      if (!ended) record.playOn ||= goalReached(score(record));
      if (!ended && record.rules.ending === "day") runsOutAt = endOfDay(madeAt(change));
    }
  }

  const sheet = score(record);
  const over = ended || goalReached(sheet);
  // The board lays the waiting entries over these itself.
  const hands = record.hands.map((hand, at) => {
    const { stamps = {}, side = hand.side ?? null } = game.hands[hand.number] ?? {};
    const dealt = playersOf(hand).length ? hand.dealt : sheet.stillIn;
    return [hand.number, { dealt, side, stamps, void: hand.void, results: stored[at] ?? {} }];
  });
  const seated = over ? sheet.players : sheet.stillIn;
  const reached = Math.max(0, ...changes.map((change) => change.hand - (change.action ? 1 : 0)));
  const inPart = [];
  for (let number = game.hand; number <= Math.max(reached, record.hands.length); number += 1) {
    const hand = record.hands[number - 1];
    const isSkipped = number < reached && !(hand && (hand.void || counts(hand)));
    if (isSkipped || (hand && isUnfinished(hand))) inPart.push(number);
  }
  const now = { ...game, hands: Object.fromEntries(hands), over, seated, onePile, runsOutAt };
  return { game: now, sheet, day, title, changes, inPart };
}

/**
 * @param {GameRecord} record
 * @param {Change} change
 */
function enter(record, { hand: number, entries }) {
  while (record.hands.length < number) {
    record.hands.push({ number: record.hands.length + 1, dealt: [], results: {} });
  }
  const hand = record.hands[number - 1];
  const isBegun = playersOf(hand).length;
  const dealt = isBegun ? hand.dealt : score(record).stillIn;
  if (!isBegun) hand.dealer = dealer(record, number, dealt);
  for (const { player, result } of entries) {
    if (result) hand.results[player] = result;
    else delete hand.results[player];
  }
  hand.dealt = record.seats
    .map((s) => s.player)
    .filter((p) => dealt.includes(p) || hand.results[p]);
}

/**
 * @param {Played} before
 * @param {Change} start
 * @param {PackedRecord} packed
 * @param {Change[]} all
 */
function playNext(before, start, packed, all) {
  const { seats, lot } = /** @type {Action & {kind: "start"}} */ (start.action);
  const [keypad, rules, title] = packed.next ?? [{}, packed.rules, packed.title];
  const game = {
    ...before.game,
    ...keypad,
    id: standInFor(start),
    hand: 1,
    hands: {},
    hasTeams: seats.some(([, team]) => team),
    runsOutAt: rules.ending === "day" ? endOfDay(madeAt(start)) : null,
  };
  const record = unpack(game, {
    ...packed,
    rules,
    lot,
    playOn: false,
    seats: seats.map(([player, team]) => [player, team, false]),
    hands: [],
    adjustments: [],
  });
  return play(game, record, { day: dayOf(madeAt(start)), title, ended: false }, all);
}

/** @param {number} opened It only raises "New day?", so this phone's time zone will do. */
function endOfDay(opened) {
  const date = new Date(opened);
  const smallHours = date.setHours(
    DAY_ENDS_AT_HOUR + (date.getHours() < DAY_ENDS_AT_HOUR ? 0 : 24),
    0,
    0,
    0,
  );
  return Math.max(smallHours, opened + QUIET_SPELL_MS);
}
