// From a tap on a player's cards, or on Out, to the keypad or to a save.

import { enteredBy } from "../keypad/draft.js";
import { actions, openDraft, openKeypad, openPile } from "../keypad/keypad.js";
import { IN_PILE, isPiled, suitsAPile } from "../keypad/pile.js";
import { chooseHand } from "../keypad/which-hand.js";
import { awake, isWaking, serverNow } from "../sync/connection.js";
import { gameById, record } from "../sync/game.js";
import { handOf } from "../sync/hands.js";
import { _ } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { device, make, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { inThePile } from "../ui/words.js";
import { likeliest, readings } from "./choice.js";

/** @type {Result} */
const OUT = { kind: "out" };

/**
 * The keypad opens at once. Where it matters, the hand is chosen by the key that saves.
 * @param {Game} game
 * @param {number} player
 * @param {boolean} own
 */
export function enterCards(game, player, own) {
  const at = serverNow();
  const hands = readings(game, { player, forCards: true, device, at });
  const hand = likeliest(game, hands);
  const isPlain = !game.correcting && !game.countsWins && (hands[1] || !hand.results[player]);
  if (isPlain && !opensOnThePile(game, hand, player, own)) {
    openKeypad(game, hand.number, player, { own, undecidedAt: at });
  } else {
    openEntry(game, hand.number, player, own);
  }
}

/**
 * @param {Game} game
 * @param {number} number
 * @param {number} player
 * @param {boolean} own
 */
export function openEntry(game, number, player, own) {
  const hand = handOf(game, number);
  // Someone who came to enter their own cards would put them in place of everyone's.
  const isCounted = hand.results[player]?.kind === "in-pile" && enteredBy(hand, player);
  if (game.countsWins) {
    if (hand.whole) changeWinner(game, number);
    else crown(game, number, hand.winner ?? player, false);
  } else if (isCounted && player === me && !game.correcting) {
    actions.close();
    toast(() => ({ text: inThePile(game, player) }));
  } else if (opensOnThePile(game, hand, player, own)) openPile(game, number);
  else if (hand.winner === player) changeWinner(game, number);
  else openKeypad(game, number, player, { own });
}

/**
 * @param {Game} shown
 * @param {number} player
 * @param {boolean} own
 */
export async function wentOut(shown, player, own) {
  const alone = own || shown.countsWins; // with no keypad to follow
  if (alone) await awake; // they mean the table's hand, not the one that was left showing
  const [game, at] = [gameById(shown.id) ?? shown, serverNow()];
  const hands = readings(game, { player, forCards: false, device, at });
  if (!alone && (hands[1] || isWaking) && !game.correcting) {
    // The keypad's first Save says which hand, so that choosing costs no tap.
    const hand = likeliest(game, hands, player);
    const first = hand.missing.find((each) => each !== player);
    const options = { winner: player, undecidedAt: at };
    if (first && suitsAPile(game, { ...hand, winner: player })) {
      return openKeypad(game, hand.number, player, { ...options, pile: [] });
    }
    if (first) return openKeypad(game, hand.number, first, options);
  }
  const number = await chooseHand(game, hands);
  if (!number) return;
  crown(game, number, player, !alone);
  const now = gameById(game.id) ?? game;
  if (alone && !now.countsWins && suitsAPile(now, handOf(now, number))) openPile(now, number);
}

/**
 * @param {Game} shown
 * @param {number} number
 * @param {boolean} fromKeypad
 */
export async function changeWinner(shown, number, fromKeypad = false) {
  const { dealt, winner, whole, results } = handOf(shown, number);
  if (!winner) return;
  const others = dealt.filter((player) => player !== winner);
  const player = await askWhoWentOut(shown, whole ? others : [...others, 0]);
  if (player === undefined) return;
  if (player === 0) {
    record(shown, number, [{ player: winner, result: null, replaces: results[winner] }]);
    return actions.close();
  }
  // Cards already tapped for someone else, or for the pile, stay on the keypad.
  const { cards = [], typed, side, pile, player: holder } = fromKeypad ? openDraft() : {};
  crown(shown, number, player, !pile && !(cards.length && holder !== player));
  if (pile) openPile(shown, number, { cards, typed, side });
}

/**
 * Marks who went out. In a hand that was whole, nothing changes until the old winner has cards.
 * @param {Game} game
 * @param {number} number
 * @param {number} player
 * @param {boolean} thenKeypad
 */
export function crown(game, number, player, thenKeypad) {
  const before = handOf(gameById(game.id) ?? game, number);
  const { winner, whole, results } = before;
  const claim = { player, result: OUT, replaces: results[player] ?? null };
  if (game.countsWins) {
    const losers = before.dealt.filter((p) => p !== player && (p === winner || !results[p]));
    const lost = losers.map((p) => ({ player: p, result: IN_PILE, replaces: results[p] ?? null }));
    return winner !== player || lost.length ? record(game, number, [claim, ...lost]) : undefined;
  }
  if (winner && winner !== player && isPiled(before)) {
    const handedOver = { player: winner, result: IN_PILE, replaces: results[winner] };
    record(game, number, [{ ...claim, result: results[winner] }, handedOver]);
  } else if (winner && winner !== player) {
    if (whole) return openKeypad(game, number, winner, { also: [claim] });
    record(game, number, [claim, { player: winner, result: null, replaces: OUT }]);
  } else if (!winner) {
    record(game, number, [claim]);
  }
  if (!thenKeypad) return undefined;
  const now = gameById(game.id) ?? game;
  const [first] = handOf(now, number).missing;
  return first ? openEntry(now, number, first, false) : actions.close();
}

/**
 * @param {Game} game
 * @param {number[]} players 0 is nobody
 */
export function askWhoWentOut(game, players) {
  const named = (/** @type {number} */ p) =>
    make("span", markOf(game, p), make("bdi", game.names[p]));
  return ask(
    _("Who went out?"),
    // Translators: an answer to "Who went out?"
    players.map((player) => [player ? named(player) : _("Nobody yet"), player]),
  );
}

/** @type {(game: Game, hand: Hand, player: number, own: boolean) => boolean} */
const opensOnThePile = (game, hand, player, own) =>
  !/sat-out|knocked-out/.test(hand.results[player]?.kind) &&
  (own ? isPiled(hand) : suitsAPile(game, hand));
