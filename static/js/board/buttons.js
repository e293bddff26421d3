// What each button on the board or a hand's page sets in motion.

import { watchKeys } from "../keypad/input.js";
import { actions, openDraft, openKeypad, wireKeypad } from "../keypad/keypad.js";
import { awake } from "../sync/connection.js";
import {
  beginNewDay,
  chooseGame,
  currentDeal,
  dealOf,
  gameById,
  moveToHand,
  shownGame,
} from "../sync/game.js";
import { record, settle } from "../sync/recording.js";
import { post } from "../ui/forms.js";
import { base, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { nameOf } from "../ui/words.js";
import { whichHand } from "./which-hand.js";

/** @type {Result} */
const OUT = { kind: "out" };

/** @type {Record<string, (game: Game, player: number, source: HTMLElement) => unknown>} */
const BUTTONS = {
  out: (game, player) => wentOut(game, player, false),
  cards: (game, player) => enterCards(game, player, false),
  "own-out": (game) => me && wentOut(game, me, true),
  "own-cards": (game) => me && enterCards(game, me, true),
  "change-winner": (game) => changeWinner(game, currentDeal(game).number),
  "next-hand": nextHand,
  "previous-hand": (game) => moveToHand(game.id, currentDeal(game).number - 1),
  "fix-last": fixLastHand,
  "new-day": beginNewDay,
  "show-game": (_, __, source) => chooseGame(Number(source.dataset.id)),
  arrive: (_, player) => post(`${base}players/${player}/arrive`),
};

export function watchButtons() {
  document.addEventListener("click", async (event) => {
    const source = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!(source instanceof HTMLElement)) return;
    const { do: does = "" } = source.dataset;
    const player = Number(source.closest("[data-player]")?.getAttribute("data-player"));
    if (/cards|out/.test(does)) await awake; // they mean the table's hand, not the one left showing
    const game = shownGame();
    if (game) BUTTONS[does](game, player, source);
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
  const { number, results } = currentDeal(game);
  for (const player of Object.keys(results)) settle(game.id, number, Number(player));
  moveToHand(game.id, number + 1);
}

/** @param {Game} game the hand before the one being played, which only this phone may hold */
async function fixLastHand(game) {
  const { number, dealt } = dealOf(game, currentDeal(game).number - 1);
  const player = await ask(
    `Whose entry in hand ${number}?`,
    dealt.map((p) => [nameOf(game, p), p]),
  );
  if (player) openEntry(game, number, player, false);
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
  if (where) openEntry(...where, player, own);
}

/**
 * @param {Game} game
 * @param {number} hand
 * @param {number} player
 * @param {boolean} own
 */
function openEntry(game, hand, player, own) {
  if (dealOf(game, hand).winner === player) changeWinner(game, hand);
  else openKeypad(game, hand, player, { own });
}

/**
 * @param {Game} shown
 * @param {number} player
 * @param {boolean} own
 */
async function wentOut(shown, player, own) {
  const where = await whichHand(shown, player, false);
  if (where) crown(...where, player, !own);
}

/**
 * @param {Game} game
 * @param {number} hand
 * @param {boolean} fromKeypad
 */
async function changeWinner(game, hand, fromKeypad = false) {
  const { dealt, winner, whole, results } = dealOf(game, hand);
  if (!winner) return;
  /** @type {[string, number][]} */
  const others = dealt.filter((player) => player !== winner).map((p) => [nameOf(game, p), p]);
  const player = await ask("Who went out?", whole ? others : [...others, ["Nobody yet", 0]]);
  if (player === undefined) return;
  if (player === 0) {
    record(game, hand, [{ player: winner, result: null, replaces: results[winner] }]);
    return actions.close();
  }
  // Cards already tapped for someone else stay on the keypad.
  crown(
    game,
    hand,
    player,
    !(fromKeypad && openDraft().cards.length && openDraft().player !== player),
  );
}

/**
 * Marks who went out. In a hand that was whole, nothing changes until the old winner has cards.
 * @param {Game} game
 * @param {number} hand
 * @param {number} player
 * @param {boolean} thenKeypad
 */
function crown(game, hand, player, thenKeypad) {
  const { winner, whole, results } = dealOf(game, hand);
  const claim = { player, result: OUT, replaces: results[player] ?? null };
  if (winner && winner !== player) {
    if (whole) return openKeypad(game, hand, winner, { also: [claim] });
    record(game, hand, [claim, { player: winner, result: null, replaces: OUT }]);
  } else if (!winner) {
    record(game, hand, [claim]);
  }
  if (!thenKeypad) return undefined;
  const [first] = dealOf(game, hand).missing;
  return first ? openKeypad(game, hand, first) : actions.close();
}
