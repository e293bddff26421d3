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
 * @param {Game} servers
 * @param {PackedRecord} packed
 * @param {Save[]} saves timed by the server's clock
 * @param {{zone?: string, others: GameId[], people?: Person[]}} table `others` are its board's games
 */
export function replay(servers, packed, saves, { zone, others, people = [] }) {
  const game = withPeople(servers, people, saves);
  const clockwise = people.map(([player]) => player);
  const games = [play(game, unpack(game, packed), packed, saves, clockwise)];
  for (const before of games) {
    const start = before.saves.find(isStart) ?? (!games[1] && strayStart(servers, saves, others));
    if (!start) continue;
    const [next, record, title] = nextGame(before, start, packed);
    const about = { day: dayOf(start.madeAt, zone), title, ended: false };
    games.push(play(next, record, about, saves, clockwise));
  }
  return games;
}

/**
 * With the names and marks of those whom the saves deal in.
 * @type {(game: Game, people: Person[], saves: Save[]) => Game}
 */
function withPeople(game, people, saves) {
  const dealtIn = saves.flatMap(({ action }) =>
    action?.kind === "start"
      ? action.seats.map(([p]) => p)
      : action?.kind === "return"
        ? action.player
        : [],
  );
  const [names, marks] = [{ ...game.names }, { ...game.marks }];
  for (const [player, name, mark] of people) {
    if (dealtIn.includes(player) && !names[player]) [names[player], marks[player]] = [name, mark];
  }
  return { ...game, names, marks };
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
 * @param {number[]} clockwise the table's players
 * @returns {Played}
 */
function play(game, record, { day, title, ended }, all, clockwise) {
  const saves = all.filter((save) => save.game === game.id);
  const stored = record.hands.map((hand) => ({ ...hand.results }));
  let { onePile, runsOutAt } = game;
  for (const save of saves) {
    const { action, entries } = save;
    if (entries.length) {
      enter(record, save);
      runsOutAt &&= Math.max(runsOutAt, save.madeAt + QUIET_SPELL_MS);
      const kinds = save.hand < record.hands.length ? "" : `${entries.map((c) => c.result?.kind)}`;
      onePile = (game.collects && /pile/.test(kinds)) || (onePile && !/cards|points/.test(kinds));
    }
    if (action?.kind === "void") {
      Object.assign(record.hands[save.hand - 1] ?? {}, { void: true });
    } else if (action && "player" in action) {
      const seat = record.seats.find(({ player }) => player === action.player);
      if (seat) seat.away = action.kind === "leave";
      else if (action.kind === "return") addSeat(record, action.player, clockwise);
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

/** @type {(record: GameRecord, player: number, clockwise: number[]) => void} */
function addSeat({ seats }, player, clockwise) {
  const size = (/** @type {string} */ team) =>
    seats.filter((s) => s.team === team && !s.away).length;
  const team = seats[0].team && (size("B") < size("A") ? "B" : "A");
  const before = seats.filter((seat) => clockwise.indexOf(seat.player) < clockwise.indexOf(player));
  seats.splice(before.length, 0, { player, team, away: false });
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
 * @returns {[Game, GameRecord, title: string]}
 */
function nextGame(before, start, packed) {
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
  return [game, record, title];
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
