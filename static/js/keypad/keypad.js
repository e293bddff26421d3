// The keypad's behaviour: one player's draft, from the first tap to the outbox.

import { dealOf, gameById } from "../sync/game.js";
import { lastSeen, record } from "../sync/recording.js";
import { read, write } from "../sync/store.js";
import { openOverPage } from "../ui/dialogs.js";
import { post } from "../ui/forms.js";
import { base, on } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { entryNews, listed, nameOf } from "../ui/words.js";
import { cardsOn, keysFor, meantTotal } from "./cards.js";
import { checked } from "./checks.js";
import { enteredBy, isTouched, onKeypad, rivalEntry } from "./draft.js";
import { typedTotal } from "./typed-total.js";
import { dialog, paintKeypad, paintTaps, typedBox } from "./view.js";

const MOST_CARDS = 500;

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
  resume(ofGame, {
    game: ofGame.id,
    hand,
    player,
    ...onKeypad(replaces),
    replaces,
    replacesSide: deal.side,
    by: replaces ? enteredBy(deal, player) : undefined,
    seen: lastSeen(ofGame, hand),
    also: [],
    own: false,
    ...options,
    side,
  });
}

/** @param {() => unknown} changeWinner */
export function wireKeypad(changeWinner) {
  actions.changeWinner = changeWinner;
  dialog.addEventListener("close", () => dialog.open || write("draft", undefined));
  typedBox.addEventListener("input", () => update({ typed: typedBox.value }, afterTap));
  on("changed", () => dialog.open && keepUp());

  const left = read("draft");
  const leftIn = left && gameById(left.game);
  if (leftIn && (left.hand >= leftIn.hand || leftIn.hands[left.hand])) resume(leftIn, left);
}

export const openDraft = () => draft;
export const cardsOnKeypad = () => keysFor(game, draft.side);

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
    record(game, draft.hand, [{ player: draft.player, result: null, replaces: draft.replaces }]);
    dialog.close();
  },
  startAfresh() {
    update({ cards: [], typed: draft.typed === null ? null : "", by: undefined });
    focusKeypad();
  },
  meantLast() {
    if (lastSaved) retype(game, draft.hand, lastSaved);
    lastSaved = undefined;
    repaint();
  },
  close: () => dialog.close(),
  /** @type {() => void} */
  changeWinner: () => {},
};

/**
 * Turns cards that were meant as digits into that total.
 * @param {Game} ofGame
 * @param {number} hand
 * @param {Claim} claim
 */
export function retype(ofGame, hand, { player, result }) {
  const points = meantTotal(result?.cards);
  record(ofGame, hand, [{ player, result: { kind: "points", points }, replaces: result }]);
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

/** Follows the table. A keypad that nobody has touched gives way once it has nothing to do. */
function keepUp() {
  const real = typeof draft.game === "string" && !gameById(draft.game) && read("draft")?.game;
  if (real) draft.game = real;
  const [before, now] = [game, gameById(draft.game)];
  game = now ?? { ...game, id: draft.game };
  const rival = rivalEntry(game, draft);
  const hasEnded = now ? now.over && !before.over : typeof draft.game === "number";
  const isLongPast = draft.hand < game.hand && !game.hands[draft.hand];
  if (isTouched(draft) || storing || !(rival || hasEnded || isLongPast)) return repaint();
  dialog.close();
  if (rival) toast(() => ({ text: entryNews(game, draft.player, rival) }));
}

function repaint(complaint = "") {
  paintKeypad({ game, draft, complaint, next: nextMissing(), lastSaved }, actions);
}

export function focusKeypad() {
  if (draft.typed === null) return dialog.focus();
  typedBox.focus();
  // Digits replace someone else's total, and never run on from it.
  typedBox.setSelectionRange(
    draft.by && !isTouched(draft) ? 0 : draft.typed.length,
    draft.typed.length,
  );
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
 * @param {Result} [tapped]
 */
async function store(tapped = resultOnKeypad()) {
  const result = tapped && (await checked(game, draft, tapped));
  if (!result) return false;
  const claim = { player: draft.player, result, replaces: draft.replaces };
  const more = { side: draft.side, replaces_side: draft.replacesSide, seen: draft.seen };
  const same =
    JSON.stringify(result) === JSON.stringify(draft.replaces) && draft.side === draft.replacesSide;
  if (!same || draft.also.length) record(game, draft.hand, [claim, ...draft.also], more);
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

/** @param {Game} ofGame */
function askSide(ofGame) {
  const choices = ofGame.sides.map((side) => [
    `${side[0].toUpperCase()}${side.slice(1)} side`,
    side,
  ]);
  return ask("Which side did the hand end on?", /** @type {[string, string][]} */ (choices));
}
