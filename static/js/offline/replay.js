// Plays the saves that wait on this phone over the server's game, as the server will. It is pure.

import { standInFor } from "../sync/saves.js";
import { dealer } from "./first-player.js";
import { unpack } from "./record.js";
import { counts, isUnfinished, playersOf, score } from "./scoring.js";
import { goalReached } from "./standings.js";
import { dayOf } from "./wording.js";

const QUIET_SPELL_MS = 3 * 3600000;
const DAY_ENDS_AT_HOUR = 4;

/**
 * The server's game, and then each that this phone has started.
 * @param {Game} game
 * @param {PackedRecord} packed
 * @param {Save[]} saves timed by the server's clock
 * @param {{zone?: string, others: GameId[]}} table `others` are the games on its board
 */
export function replay(game, packed, saves, { zone, others }) {
  const games = [play(game, unpack(game, packed), packed, saves)];
  for (const before of games) {
    const start = before.saves.find(isStart) ?? (!games[1] && strayStart(game, saves, others));
    if (start) games.push(playNext(before, start, packed, saves, dayOf(start.madeAt, zone)));
  }
  return games;
}

/** @param {Save} save */
const isStart = ({ action }) => action?.kind === "start";

/**
 * A start whose game has left the board: its answer was lost, or others have started too. Until the
 * server says what became of it, the phone plays on in the game that it began.
 * @param {Game} game
 * @param {Save[]} saves
 * @param {GameId[]} onTheBoard
 */
function strayStart(game, saves, onTheBoard) {
  const starts = saves.filter(isStart);
  const known = [game.id, ...onTheBoard, ...starts.map(standInFor)];
  return starts.find(
    ({ game: follows, action }) =>
      !known.includes(follows) &&
      action?.kind === "start" &&
      action.seats.some(([p]) => game.names[p]),
  );
}

/**
 * @param {Game} game
 * @param {GameRecord} record
 * @param {{day: string, title: string, ended: boolean}} about
 * @param {Save[]} all
 * @returns {Played}
 */
function play(game, record, { day, title, ended }, all) {
  const saves = all.filter((save) => save.game === game.id);
  const stored = record.hands.map((hand) => ({ ...hand.results }));
  let { onePile, runsOutAt } = game;
  for (const save of saves) {
    const { action, entries } = save;
    if (entries.length) {
      enter(record, save);
      runsOutAt &&= Math.max(runsOutAt, save.madeAt + QUIET_SPELL_MS);
      const kinds = save.hand < record.hands.length ? "" : `${entries.map((c) => c.result?.kind)}`;
      onePile = /pile/.test(kinds) || (onePile && !/cards|points/.test(kinds));
    }
    if (action?.kind === "void") {
      Object.assign(record.hands[save.hand - 1] ?? {}, { void: true });
    } else if (action && "player" in action) {
      const seat = record.seats.find(({ player }) => player === action.player);
      if (seat) seat.away = action.kind === "leave";
    } else if (action && action.kind !== "undo") {
      ended = action.kind !== "reopen";
      if (!ended) record.playOn ||= goalReached(score(record));
      if (!ended && record.rules.ending === "day") runsOutAt = endOfDay(save.madeAt);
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
  const reached = Math.max(0, ...saves.map((save) => save.hand - (save.entries.length ? 0 : 1)));
  const inPart = [];
  for (let number = game.hand; number <= Math.max(reached, record.hands.length); number += 1) {
    const hand = record.hands[number - 1];
    const isSkipped = number < reached && !(hand && (hand.void || counts(hand)));
    if (isSkipped || (hand && isUnfinished(hand))) inPart.push(number);
  }
  const now = { ...game, hands: Object.fromEntries(hands), over, seated, onePile, runsOutAt };
  return { game: now, sheet, day, title, saves, inPart };
}

/**
 * @param {GameRecord} record
 * @param {Save} save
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
 * @param {Save} start
 * @param {PackedRecord} packed
 * @param {Save[]} all
 * @param {string} day
 */
function playNext(before, start, packed, all, day) {
  const { seats, lot } = /** @type {Action & {kind: "start"}} */ (start.action);
  const [keypad, rules, title] = packed.next ?? [{}, packed.rules, packed.title];
  const game = {
    ...before.game,
    ...keypad,
    id: standInFor(start),
    hand: 1,
    hands: {},
    hasTeams: seats.some(([, team]) => team),
    runsOutAt: rules.ending === "day" ? endOfDay(start.madeAt) : null,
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
  return play(game, record, { day, title, ended: false }, all);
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
