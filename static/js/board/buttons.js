// What each button on the board or a hand's page sets in motion.

import { enteredBy } from "../keypad/draft.js";
import { watchKeys } from "../keypad/input.js";
import { actions, openDraft, openKeypad, openPile, wireKeypad } from "../keypad/keypad.js";
import { IN_PILE, isPiled, suitsAPile } from "../keypad/pile.js";
import { awake } from "../sync/connection.js";
import { chooseGame, shownSection } from "../sync/following.js";
import { currentHand, gameById, handOf, moveToHand, ownScorer, shownGame } from "../sync/game.js";
import { record, settle } from "../sync/recording.js";
import { write } from "../sync/store.js";
import { post } from "../ui/forms.js";
import { _ } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { announce, base, find, make, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { inThePile, nameOf } from "../ui/words.js";
import { drawnHere } from "./board.js";
import { whichHand } from "./which-hand.js";

/** @type {Result} */
const OUT = { kind: "out" };

/** @type {Record<string, (game: Game, player: number, source: HTMLElement) => unknown>} */
const BUTTONS = {
  out: (game, player) => wentOut(game, player, false),
  cards: (game, player) => enterCards(game, player, false),
  "own-out": (game) => me && wentOut(game, me, true),
  "own-cards": (game) => me && enterCards(game, me, true),
  "change-winner": (game) => changeWinner(game, currentHand(game).number),
  "next-hand": nextHand,
  "previous-hand": (game) => moveToHand(game.id, currentHand(game).number - 1),
  "score-hand": scoreHand,
  "play-again": () => find("[data-again]", shownSection()).click(),
  "only-scoring": () => (write("only-scoring", true), announce("changed")),
  "show-game": (game, player, source) => chooseGame(source.dataset.id),
  arrive: (game, player) => post(`${base}players/${player}/arrive`),
};

export function watchButtons() {
  document.addEventListener("click", async (event) => {
    const source = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!(source instanceof HTMLElement)) return;
    const { do: does = "" } = source.dataset;
    const player = Number(source.closest("[data-player]")?.getAttribute("data-player"));
    if (/cards|out|score/.test(does)) await awake; // they mean the table's hand, not the one left showing
    const game = shownGame();
    const act = (drawnHere(shownSection()) && ownScorer?.buttons[does]) || BUTTONS[does];
    if (game) act(game, player, source);
  });
  wireKeypad(() => {
    const { game, hand } = openDraft();
    const known = gameById(game);
    if (known) changeWinner(known, hand, true);
  });
  watchKeys();
  openLinkedEntry();
}

/** @param {Game} game the player has seen who is entered, and need not be asked about them */
function nextHand(game) {
  const { number, results } = currentHand(game);
  for (const player of Object.keys(results)) settle(game.id, number, Number(player));
  moveToHand(game.id, number + 1);
}

/** @param {Game} game the next step, for a phone that keeps everyone's score */
async function scoreHand(game) {
  const { dealt, results, winner, missing } = currentHand(game);
  if (winner) return enterCards(game, missing[0], false);
  const playing = dealt.filter((player) => results[player]?.kind !== "sat-out");
  const player = await askWhoWentOut(game, playing);
  if (player) wentOut(shownGame() ?? game, player, false);
}

/**
 * @param {Game} game
 * @param {number[]} players 0 is nobody
 */
function askWhoWentOut(game, players) {
  const named = (/** @type {number} */ p) => make("span", markOf(game, p), nameOf(game, p));
  return ask(
    _("Who went out?"),
    // Translators: an answer to "Who went out?"
    players.map((player) => [player ? named(player) : _("Nobody yet"), player]),
  );
}

/** A figure on the score sheet links straight to its keypad. */
function openLinkedEntry() {
  const player = location.hash.match(/^#cards-(\d+)$/)?.[1];
  if (!player) return;
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLElement | null} */ (
    document.querySelector(`#row-${player} [data-do=cards]`)
  )?.click();
}

/**
 * @param {Game} shown
 * @param {number} player
 * @param {boolean} own
 */
async function enterCards(shown, player, own) {
  const where = await whichHand(shown, player, true);
  if (!where) return;
  const [game, deal] = [where[0], handOf(...where)];
  // Someone who came to enter their own cards would put them in place of everyone's.
  const isCounted = deal.results[player]?.kind === "in-pile" && enteredBy(deal, player);
  if (isCounted && player === me && !game.correcting)
    toast(() => ({ text: inThePile(game, player) }));
  else openEntry(...where, player, own);
}

/**
 * @param {Game} game
 * @param {number} hand
 * @param {number} player
 * @param {boolean} own
 */
export function openEntry(game, hand, player, own) {
  const deal = handOf(game, hand);
  const isInIt = !/sat-out|knocked-out/.test(deal.results[player]?.kind);
  if (isInIt && (own ? isPiled(deal) : suitsAPile(game, deal))) openPile(game, hand);
  else if (deal.winner === player) changeWinner(game, hand);
  else openKeypad(game, hand, player, { own });
}

/**
 * @param {Game} shown
 * @param {number} player
 * @param {boolean} own
 */
async function wentOut(shown, player, own) {
  const where = await whichHand(shown, player, false);
  if (!where) return;
  crown(...where, player, !own);
  if (own && suitsAPile(where[0], handOf(...where))) openPile(...where);
}

/**
 * @param {Game} game
 * @param {number} hand
 * @param {boolean} fromKeypad
 */
async function changeWinner(game, hand, fromKeypad = false) {
  const { dealt, winner, whole, results } = handOf(game, hand);
  if (!winner) return;
  const others = dealt.filter((player) => player !== winner);
  const player = await askWhoWentOut(game, whole ? others : [...others, 0]);
  if (player === undefined) return;
  if (player === 0) {
    record(game, hand, [{ player: winner, result: null, replaces: results[winner] }]);
    return actions.close();
  }
  // Cards already tapped for someone else, or for the pile, stay on the keypad.
  const { cards = [], typed, side, pile, player: holder } = fromKeypad ? openDraft() : {};
  crown(game, hand, player, !pile && !(cards.length && holder !== player));
  if (pile) openPile(game, hand, { cards, typed, side });
}

/**
 * Marks who went out. In a hand that was whole, nothing changes until the old winner has cards.
 * @param {Game} game
 * @param {number} hand
 * @param {number} player
 * @param {boolean} thenKeypad
 */
function crown(game, hand, player, thenKeypad) {
  const before = handOf(game, hand);
  const { winner, whole, results } = before;
  const claim = { player, result: OUT, replaces: results[player] ?? null };
  if (winner && winner !== player && isPiled(before)) {
    const handedOver = { player: winner, result: IN_PILE, replaces: results[winner] };
    record(game, hand, [{ ...claim, result: results[winner] }, handedOver]);
  } else if (winner && winner !== player) {
    if (whole) return openKeypad(game, hand, winner, { also: [claim] });
    record(game, hand, [claim, { player: winner, result: null, replaces: OUT }]);
  } else if (!winner) {
    record(game, hand, [claim]);
  }
  if (!thenKeypad) return undefined;
  const [first] = handOf(game, hand).missing;
  return first ? openEntry(game, hand, first, false) : actions.close();
}
