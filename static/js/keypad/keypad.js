// The keypad's behaviour: one player's draft, from the first tap to the outbox.

import { dealOf, gameById } from "../sync/game.js";
import { enter } from "../sync/outbox.js";
import { read, write } from "../sync/store.js";
import { openOverPage } from "../ui/dialogs.js";
import { post } from "../ui/forms.js";
import { base, on } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { listed, nameOf } from "../ui/words.js";
import { cardsOn, meantTotal } from "./cards.js";
import { typedTotal } from "./typed-total.js";
import { dialog, paintKeypad, paintTaps, typedBox } from "./view.js";

const MOST_CARDS = 500;
const NUMBER_WORDS = ["", "one", "two", "three", "four", "five", "six"];

/** @type {Game} */
let game;
/** @type {Draft} */
let draft;
/** The entry saved a moment ago, in case it was a total tapped as cards. @type {Claim | undefined} */
let lastSaved;
let storing = false;

/**
 * @param {Game} ofGame
 * @param {number} hand
 * @param {number} player
 * @param {Partial<Draft>} options
 */
export async function openKeypad(ofGame, hand, player, options = {}) {
  const deal = dealOf(ofGame, hand);
  const replaces = deal.results[player] ?? null;
  /** @type {string | null | undefined} */
  let side = deal.side ?? options.side ?? null;
  if (ofGame.sides.length && !side) side = await askSide(ofGame);
  if (side === undefined) return;
  if (!dialog.open) lastSaved = undefined;
  const cards = replaces?.cards ?? [];
  const typed = replaces?.kind === "points" ? `${replaces.points ?? 0}` : null;
  const fresh = { game: ofGame.id, hand, player, cards, typed, replaces, replacesSide: deal.side };
  resume(ofGame, { also: [], own: false, ...fresh, ...options, side });
}

/** @param {() => unknown} changeWinner */
export function wireKeypad(changeWinner) {
  actions.changeWinner = changeWinner;
  dialog.addEventListener("close", () => dialog.open || write("draft", undefined));
  typedBox.addEventListener("input", () => update({ typed: typedBox.value }, afterTap));
  on("changed", () => dialog.open && repaint());

  const left = read("draft");
  const leftIn = left && gameById(left.game);
  if (leftIn && (left.hand >= leftIn.hand || leftIn.hands[left.hand])) resume(leftIn, left);
}

export const openDraft = () => draft;
export const cardsOnKeypad = () => cardsOn(game, draft.side);

export const actions = {
  /** @param {string} id */
  tapCard(id) {
    navigator.vibrate?.(8);
    if (draft.cards.length < MOST_CARDS) update({ cards: [...draft.cards, id] }, afterTap);
    else repaint(`An entry holds at most ${MOST_CARDS} cards.`);
  },
  /** @param {string} digit */
  tapDigit(digit) {
    navigator.vibrate?.(8);
    const [start, end] = [typedBox.selectionStart ?? 0, typedBox.selectionEnd ?? 0];
    if (digit !== "⌫") typedBox.setRangeText(digit, start, end, "end");
    else if (end) typedBox.setRangeText("", Math.min(start, end - 1), end, "end");
    update({ typed: typedBox.value }, afterTap);
  },
  /** @param {number} index */
  takeBack(index) {
    update({ cards: draft.cards.filter((_, at) => at !== index) }, afterTap);
    focusKeypad();
  },
  /** @param {string | null} typed null goes back to the cards */
  type(typed) {
    update({ typed });
    focusKeypad();
  },
  async switchSide() {
    const side = game.sides.find((other) => other !== draft.side) ?? null;
    const onSide = cardsOn(game, side).map(([id]) => id);
    const { results } = dealOf(game, draft.hand);
    const losing = Object.keys(results)
      .map(Number)
      .filter((p) => p !== draft.player && results[p].cards?.some((id) => !onSide.includes(id)));
    const warning = `${listed(losing.map((p) => nameOf(game, p)))} will have to enter again.`;
    if (losing.length && !(await ask(warning, [["Change the side", true]]))) return;
    update({ side, cards: draft.cards.filter((id) => onSide.includes(id)) });
  },
  /** @param {number} player */
  async switchTo(player) {
    if ((draft.cards.length || draft.typed || draft.also.length) && !(await storeOnce())) return;
    openKeypad(game, draft.hand, player, { side: draft.side });
  },
  /**
   * @param {boolean} thenNext
   * @param {Result} [result] in place of what is on the keypad
   */
  async save(thenNext, result) {
    if (!(await storeOnce(result))) return;
    const next = thenNext && dealOf(game, draft.hand).begun ? nextMissing() : undefined;
    if (next) openKeypad(game, draft.hand, next, { side: draft.side });
    else dialog.close();
  },
  async leave() {
    const { player } = draft;
    await actions.save(!draft.own, { kind: "sat-out" });
    post(`${base}players/${player}/leave`);
  },
  remove() {
    enter(draft.game, draft.hand, [
      { player: draft.player, result: null, replaces: draft.replaces },
    ]);
    dialog.close();
  },
  meantLast() {
    if (lastSaved) retype(draft.game, draft.hand, lastSaved);
    lastSaved = undefined;
    repaint();
  },
  close: () => dialog.close(),
  /** @type {() => void} */
  changeWinner: () => {},
};

/**
 * Turns cards that were meant as digits into that total.
 * @param {GameId} gameId
 * @param {number} hand
 * @param {Claim} claim
 */
export function retype(gameId, hand, { player, result }) {
  const points = meantTotal(result?.cards);
  enter(gameId, hand, [{ player, result: { kind: "points", points }, replaces: result }]);
}

/**
 * @param {Game} ofGame
 * @param {Draft} begun
 */
function resume(ofGame, begun) {
  [game, draft] = [ofGame, begun];
  openOverPage(dialog);
  update({});
  focusKeypad();
  dialog.scrollTop = 0; // with large text, the name may have been scrolled out of sight
}

/** @param {Partial<Draft>} changes */
function update(changes, paint = repaint) {
  draft = { ...draft, ...changes };
  write("draft", draft.cards.length || draft.typed ? draft : undefined);
  paint();
}

const afterTap = () => paintTaps({ game, draft, complaint: "", lastSaved }, actions);

function repaint(complaint = "") {
  const real = typeof draft.game === "string" && !gameById(draft.game) && read("draft")?.game;
  if (real) draft.game = real;
  game = gameById(draft.game) ?? game;
  paintKeypad({ game, draft, complaint, next: nextMissing(), lastSaved }, actions);
}

export function focusKeypad() {
  if (draft.typed === null) return dialog.focus();
  typedBox.focus();
  typedBox.setSelectionRange(draft.typed.length, draft.typed.length);
}

function nextMissing() {
  if (draft.hand < game.hand && !game.hands[draft.hand]) return undefined;
  const { dealt, missing, winner } = dealOf(game, draft.hand);
  const at = dealt.indexOf(draft.player);
  const others = [...dealt.slice(at + 1), ...dealt.slice(0, Math.max(at, 0))].filter(
    (player) => missing.includes(player) && !draft.also.some((claim) => claim.player === player),
  );
  // With nobody out yet, the last one missing is the winner, and holds no cards.
  return winner || draft.also.length || others.length > 1 ? others[0] : undefined;
}

/** @param {Result} [result] */
async function storeOnce(result) {
  if (storing) return false;
  storing = true;
  return store(result).finally(() => (storing = false));
}

/**
 * Hands the draft to the outbox, if it is fit to be saved.
 * @param {Result} [result]
 */
async function store(result = resultOnKeypad()) {
  if (!result || !(await fitsTheDecks(result))) return false;
  const claim = { player: draft.player, result, replaces: draft.replaces };
  const sides = { side: draft.side, replaces_side: draft.replacesSide };
  const same =
    JSON.stringify(result) === JSON.stringify(draft.replaces) && draft.side === draft.replacesSide;
  if (!same || draft.also.length) enter(draft.game, draft.hand, [claim, ...draft.also], sides);
  write("draft", undefined);
  lastSaved = claim;
  return true;
}

/** @returns {Result | undefined} */
function resultOnKeypad() {
  if (draft.typed === null) {
    if (draft.cards.length) return { kind: "cards", cards: draft.cards };
    return void repaint(`Tap the cards in ${nameOf(game, draft.player)}'s hand first.`);
  }
  const points = typedTotal(draft.typed);
  if (points !== undefined) return { kind: "points", points };
  return void repaint("Type a total from 0 to 9,999, such as 77 or 7+20+50.");
}

/**
 * Real decks get mixed, so too many of a card is a question and never a refusal.
 * @param {Result} result
 */
async function fitsTheDecks(result) {
  const results = { ...dealOf(game, draft.hand).results, [draft.player]: result };
  const inHand = Object.values(results).flatMap(({ cards = [] }) => cards);
  for (const [id, name, , , , copies] of game.cards) {
    const count = inHand.filter((card) => card === id).length;
    if (!copies || count <= copies * game.decks || !result.cards?.includes(id)) continue;
    const decks = `${NUMBER_WORDS[game.decks]} ${game.decks > 1 ? "decks hold" : "deck holds"}`;
    const cards = /\d$/.test(name) ? `${count} of the ${name}` : `${count} ${name}s`;
    return ask(`${cards}, but ${decks} ${copies * game.decks}. Save anyway?`, [
      ["Save anyway", true],
    ]);
  }
  return true;
}

/** @param {Game} ofGame */
function askSide(ofGame) {
  const choices = ofGame.sides.map((side) => [
    `${side[0].toUpperCase()}${side.slice(1)} side`,
    side,
  ]);
  return ask("Which side did the hand end on?", /** @type {[string, string][]} */ (choices));
}
