// The twin of scorekeeper/rules/scoring/first_player.py.

import { _ } from "../ui/i18n.js";
import { isUnfinished, playersOf, winnerOf, worth } from "./scoring.js";
import { figure, onDay } from "./wording.js";

/** @typedef {[player: number, reason: string]} First */

/** @param {GameRecord} game the hand being played */
export function handNumber({ hands }) {
  const last = hands.filter((hand) => hand.void || playersOf(hand).length).pop();
  return last ? last.number + (isUnfinished(last) ? 0 : 1) : 1;
}

/** @param {ScoreSheet} sheet who holds cards in the hand being played */
export function playingNow({ game, stillIn }) {
  const hand = game.hands[handNumber(game) - 1];
  const dealt = hand && playersOf(hand).length ? hand.dealt : stillIn;
  return dealt.filter((player) => hand?.results[player]?.kind !== "sat-out");
}

/**
 * @param {number[]} seated
 * @param {PastDay[]} history newest first
 */
export const lastDayTogether = (seated, history) =>
  history.find(({ finals }) => seated.filter((player) => finals[player]).length >= 2);

/**
 * @param {ScoreSheet} sheet
 * @param {PastDay[]} history
 * @param {string} today
 * @returns {First | undefined}
 */
export function firstPlayer(sheet, history, today) {
  const { game, totals } = sheet;
  const [seated, number, rule] = [playingNow(sheet), handNumber(game), game.rules.first_player];
  const named = game.hands[number - 1]?.namedFirst;
  if (seated.length < 2) return undefined;
  if (named && seated.includes(named)) return [named, _("named to start")];
  if (rule === "left-of-dealer") {
    const deals = dealer(game, number, seated);
    return [
      nextSeated(game, deals, seated),
      _("left of %(name)s, who deals", { name: game.names[deals] }),
    ];
  }

  const last = sheet.hands[sheet.hands.length - 1]?.hand;
  if (!last) {
    const past = rule !== "went-out" && lastDayTogether(seated, history);
    return past ? worstLastTime(past, seated, today) : [byLot(game, seated), _("drawn by lot")];
  }
  const winner = winnerOf(last);
  const bySeat = winner
    ? _("a tie, so next after %(name)s", { name: game.names[winner] })
    : _("a tie, so the earlier seat");
  if (rule === "highest-total") {
    const [first, ...tied] = highest(seatedAfter(game, winner, seated), (p) => totals[p] ?? 0);
    const reason = _("%(points)s is the highest total", {
      points: figure(totals[first] ?? 0),
    });
    return [first, joined(reason, !!tied.length && bySeat)];
  }
  const byHand = rule === "highest-hand" && highestInHand(sheet, last, seated, bySeat);
  if (byHand) return byHand;
  if (!winner) return [seated[0], _("in the first seat")];
  if (rule === "went-out" && seated.includes(winner))
    return [winner, _("went out in the last hand")];
  return [
    nextSeated(game, winner, seated),
    _("left of %(name)s, who went out", { name: game.names[winner] }),
  ];
}

/**
 * @param {GameRecord} game
 * @param {number} number
 * @param {number[]} seated
 */
export function dealer(game, number, seated) {
  for (const hand of game.hands.slice(0, number).reverse()) {
    const { namedDealer, results } = hand;
    const [isThisHand, isBegun] = [hand.number === number, playersOf(hand).length];
    if (isThisHand && !isBegun && namedDealer && seated.includes(namedDealer)) return namedDealer;
    if (!isBegun || hand.void || !hand.dealer) continue;
    const stayed = hand.dealt.filter((player) => results[player]?.kind !== "sat-out");
    const satOut = results[hand.dealer]?.kind === "sat-out";
    const dealt = satOut ? nextSeated(game, hand.dealer, stayed) : hand.dealer;
    return isThisHand ? dealt : nextSeated(game, dealt, seated);
  }
  return byLot(game, seated);
}

/**
 * @param {ScoreSheet} sheet
 * @param {HandRecord} last
 * @param {number[]} seated
 * @param {string} bySeat
 * @returns {First | undefined}
 */
function highestInHand({ game, totals }, last, seated, bySeat) {
  /** @param {number} player */
  const held = (player) => worth(game, last.results[player]);
  const losers = clockwiseAfter(winnerOf(last), last.dealt).filter((player) =>
    /cards|points|knocked/.test(last.results[player].kind),
  );
  const mostHeld = highest(
    losers.filter((player) => seated.includes(player)),
    held,
  );
  const [first, ...tied] = highest(mostHeld, (player) => totals[player]);
  if (!first) return undefined;
  const [ofAll] = highest(highest(losers, held), (player) => totals[player]);
  const reason = joined(
    _("%(points)s in the last hand", { points: figure(held(first)) }),
    tied.length ? bySeat : !!mostHeld[1] && _("a tie, so the higher total"),
    ofAll !== first && _("%(name)s is not playing", { name: game.names[ofAll] }),
  );
  return [first, reason];
}

/**
 * @param {PastDay} past
 * @param {number[]} seated
 * @param {string} today
 * @returns {First}
 */
function worstLastTime({ day, finals }, seated, today) {
  const [first, ...tied] = highest(
    seated.filter((p) => finals[p]),
    (p) => finals[p].badness,
  );
  const rivals = Object.values(finals).filter(({ game }) => game === finals[first].game);
  const [worst] = highest(rivals, ({ badness }) => badness);
  const reason = joined(
    _("%(points)s %(when)s", {
      points: figure(finals[first].total),
      when: onDay(day, today),
    }),
    !!tied.length && _("a tie, so the earlier seat"),
    worst.badness > finals[first].badness &&
      _("%(name)s, on %(points)s, is not in this game", {
        name: worst.name,
        points: figure(worst.total),
      }),
  );
  return [first, reason];
}

/** @param {...(string | false)} reasons */
const joined = (...reasons) => reasons.filter(Boolean).join("; ");

/**
 * @template T
 * @param {T[]} some
 * @param {(each: T) => number} measure
 */
function highest(some, measure) {
  const most = Math.max(...some.map(measure));
  return some.filter((each) => measure(each) === most);
}

/** @type {(game: GameRecord, seated: number[]) => number} */
const byLot = (game, seated) =>
  seated.includes(game.lot) ? game.lot : nextSeated(game, game.lot, seated);

/** @type {(game: GameRecord, player: number, seated: number[]) => number} */
const nextSeated = (game, player, seated) => seatedAfter(game, player, seated)[0] ?? player;

/** @type {(game: GameRecord, player: number | undefined, seated: number[]) => number[]} */
const seatedAfter = ({ seats }, player, seated) =>
  clockwiseAfter(
    player,
    seats.map((seat) => seat.player),
  ).filter((other) => seated.includes(other));

/**
 * @param {number | undefined} player
 * @param {number[]} circle
 */
function clockwiseAfter(player, circle) {
  const start = circle.indexOf(player ?? 0) + 1;
  return [...circle.slice(start), ...circle.slice(0, start)];
}
