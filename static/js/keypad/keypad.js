// The keypad's behaviour: one player's draft, from the first tap to the outbox.

import { likeliest, readings } from "../board/choice.js";
import { serverNow } from "../sync/connection.js";
import { act, gameById, record } from "../sync/game.js";
import { handOf, withSaves } from "../sync/hands.js";
import { read, write } from "../sync/store.js";
import { openOverPage } from "../ui/dialogs.js";
import { _, ngettext } from "../ui/i18n.js";
import { device, on } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { entryNews, listed, nameOf } from "../ui/words.js";
import { cardById, cardsOn, isCount, keysFor, meantTotal } from "./cards.js";
import { checked } from "./checks.js";
import { enteredBy, isBlank, isTouched, offSide, onKeypad, rivalEntry } from "./draft.js";
import { countedApart, intoThePile, outOfThePile, suitsAPile } from "./pile.js";
import { typedTotal } from "./typed-total.js";
import { dialog, paintKeypad, paintTaps, typedBox } from "./view.js";
import { chooseHand } from "./which-hand.js";

const MOST_CARDS = 500;

/** @type {Game} */
let game;
/** @type {Draft} */
let draft;
/** @type {Pick<typeof import("../board/entering.js"), "changeWinner" | "crown" | "openEntry" | "wentOut">} */
let board;
let storing = false;

/**
 * @param {Game} shown
 * @param {number} number
 * @param {number} player
 * @param {Partial<Draft>} options
 */
export async function openKeypad(shown, number, player, options = {}) {
  const isThisHand = dialog.open && draft.hand === number;
  /** @type {string | null | undefined} */
  let side = handOf(shown, number).side ?? options.side ?? (isThisHand ? draft.side : null);
  if (shown.sides.length && !side) side = await askSide();
  if (side === undefined) return;
  const now = gameById(shown.id) ?? shown;
  const hand = handOf(now, number);
  const replaces = (!options.undecidedAt && hand.results[player]) || null;
  const entered = onKeypad(replaces);
  // Whoever types one player's total will type the next's.
  const types = dialog.open ? draft.typed !== null : read("types-totals");
  if (types && !entered.cards.length) entered.typed ??= "";
  resume(now, {
    game: now.id,
    hand: number,
    player,
    ...entered,
    replaces,
    replacesSide: hand.side,
    by: replaces && (!options.pile || isCount(replaces)) ? enteredBy(hand, player) : undefined,
    also: [],
    own: false,
    ...options,
    side,
  });
}

/**
 * @param {Game} shown
 * @param {number} number
 * @param {Partial<Draft>} options
 */
export function openPile(shown, number, options = {}) {
  const hand = handOf(gameById(shown.id) ?? shown, number);
  if (hand.winner) openKeypad(shown, number, hand.winner, { ...options, pile: intoThePile(hand) });
}

/** @param {typeof board} hooks */
export function wireKeypad(hooks) {
  board = hooks;
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    write("draft", undefined);
    if (draft.winner) board.wentOut(game, draft.winner, true); // it was waiting for the first Save
  });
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
    else repaint(_("An entry holds at most %(most)s cards.", { most: MOST_CARDS }));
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
    update({ cards: draft.cards.filter((card, at) => at !== index) }, afterTap);
    focusKeypad();
  },
  switchMode() {
    write("types-totals", draft.typed === null || undefined);
    actions.type(draft.typed === null ? "" : null);
  },
  /** @param {string | null} typed null goes back to the cards */
  type(typed) {
    update({ typed });
    focusKeypad();
  },
  async switchSide() {
    if (!(await decide())) return;
    const side = game.sides.find((other) => other !== draft.side) ?? null;
    const onSide = cardsOn(game, side).map(([id]) => id);
    const losing = offSide(game, { ...draft, side });
    const names = listed(losing.map(({ player }) => nameOf(game, player)));
    // Translators: they must enter their cards again.
    const warning = ngettext(
      "%(names)s will have to enter again.",
      "%(names)s will have to enter again.",
      losing.length,
      { names },
    );
    // Translators: from the light side of UNO Flip's cards to the dark, or back.
    if (names && !(await ask(warning, [[_("Change the side"), true]]))) return;
    const cards = draft.cards.filter((id) => onSide.includes(id));
    update({ side, cards, replacesSide: handOf(game, draft.hand).side });
  },
  /** @param {number} player */
  async switchTo(player) {
    if ((!isBlank(draft) || draft.also.length) && !(await storeOnce())) return;
    const { undecidedAt, winner, side } = draft;
    const staysOpen = undecidedAt && !handOf(game, draft.hand).results[player];
    if (!staysOpen && !(await decide())) return;
    openKeypad(game, draft.hand, player, staysOpen ? { side, undecidedAt, winner } : { side });
  },
  /** Cards that have been tapped, and not saved, begin the pile. */
  async switchToPile() {
    if (!(await decide())) return;
    const { cards, typed, side, hand } = draft;
    const names = listed(countedApart(handOf(game, hand)).map((player) => nameOf(game, player)));
    const warning = _("The pile takes the place of what is entered for %(names)s.", {
      names,
    });
    if (names && !(await ask(warning, [[_("Count everyone's cards together"), true]]))) return;
    openPile(game, hand, { side, ...(isTouched(draft) && { cards, typed }) });
  },
  /**
   * @param {boolean} thenNext
   * @param {Result} [result] in place of what is on the keypad
   * @param {Action} [action] done in the same change
   */
  async save(thenNext, result, action) {
    if (await storeOnce(result, action)) goOn(thenNext);
  },
  /** @param {number} hand with nothing on the keypad, its key only chooses it */
  async saveTo(hand) {
    const { winner, player, own } = draft;
    if (!isBlank(draft)) return (await decide(hand)) && actions.save(!own);
    draft.winner = undefined;
    return winner
      ? board.crown(game, hand, winner, true)
      : board.openEntry(game, hand, player, own);
  },
  /** Whatever is on the keypad counts. With nothing, they sit out a hand that is waiting for them. */
  async leave() {
    /** @type {Action} */
    const action = { kind: "leave", player: draft.player };
    if (!isBlank(draft)) return actions.save(!draft.own, undefined, action);
    if (!(await decide(draft.winner ? undefined : draft.hand))) return undefined;
    const { begun, missing, winner } = handOf(game, draft.hand);
    // With everyone else's cards in and nobody out, the hand waits to hear that they won it.
    const sitsOut = begun && missing.includes(draft.player) && (winner || missing[1]);
    if (sitsOut) return actions.save(!draft.own, { kind: "sat-out" }, action);
    act(game, action);
    return dialog.close();
  },
  remove() {
    record(game, draft.hand, [{ player: draft.player, result: null, replaces: draft.replaces }]);
    dialog.close();
  },
  startAfresh() {
    update({ cards: [], typed: draft.typed === null ? null : "", by: undefined });
    focusKeypad();
  },
  close: () => dialog.close(),
  async changeWinner() {
    if (await decide()) board.changeWinner(game, draft.hand, true);
  },
};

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
function update(changes, draw = repaint) {
  if (draft.undecidedAt && isBlank(draft) && !draft.winner) draft.undecidedAt = serverNow();
  draft = { ...draft, ...changes };
  write("draft", draft.cards.length || draft.typed ? draft : undefined);
  draw();
}

const afterTap = () => paintTaps(scene(), actions);

/** Follows the table. A keypad that nobody has touched gives way once it has nothing to do. */
function keepUp() {
  const [before, now] = [game, gameById(draft.game)];
  game = now ?? game;
  const rival = rivalEntry(game, draft);
  const hasEnded = now ? now.over && !before.over : typeof draft.game === "number";
  const isLongPast = !draft.undecidedAt && draft.hand < game.hand && !game.hands[draft.hand];
  if (!isTouched(draft) && !storing && (rival || hasEnded || isLongPast)) {
    dialog.close();
    return rival && toast(() => ({ text: entryNews(game, draft.player, rival) }));
  }
  if (draft.undecidedAt) draft.hand = likeliest(game, hands(), draft.winner).number;
  const cards = draft.cards.filter((id) => cardById(game, id));
  if (cards.length === draft.cards.length) return repaint();
  return update({ cards }, () =>
    repaint(_("A card is no longer in the deck, and was taken back.")),
  );
}

/** The hands that the draft could be for. */
function hands() {
  const { undecidedAt: at, winner, player, hand } = draft;
  return at ? readings(game, { player: winner ?? player, forCards: !winner, device, at }) : [hand];
}

/**
 * Fixes the draft's hand, asking which if need be. False if that was dismissed.
 * @param {number} [chosen]
 */
async function decide(chosen) {
  const { undecidedAt, winner, player, side } = draft;
  const number = undecidedAt && (chosen ?? (await chooseHand(game, hands())));
  if (!undecidedAt || !number) return !undecidedAt;
  const isNews = !!rivalEntry(game, { ...draft, hand: number });
  const hand = handOf(game, number);
  // An entry that came meanwhile, or a pile, is not replaced unless the table says so.
  const isReplaced = !isNews && hand.results[player]?.kind !== "in-pile";
  update({
    hand: number,
    undecidedAt: undefined,
    winner: undefined,
    replaces: (isReplaced && hand.results[player]) || null,
    replacesSide: hand.side === side ? side : null,
  });
  if (winner) board.crown(game, number, winner, false);
  const now = handOf(game, number);
  if (draft.pile) update({ pile: intoThePile(now), replaces: now.results[player] });
  return true;
}

/** @param {boolean} thenNext */
function goOn(thenNext) {
  const hand = handOf(game, draft.hand);
  const next = thenNext && hand.begun ? nextMissing(game) : undefined;
  if (!next) dialog.close();
  else if (suitsAPile(game, hand)) openPile(game, draft.hand, { side: draft.side });
  else openKeypad(game, draft.hand, next, { side: draft.side });
}

/** @param {string} complaint */
function scene(complaint = "") {
  const { winner, hand } = draft;
  const result = /** @type {Result} */ ({ kind: "out" });
  const entries = winner ? [{ player: winner, result, replaces: null }] : [];
  const shown = winner ? withSaves(game, [{ hand, entries, madeAt: serverNow() }], device) : game;
  return { game: shown, known: game, draft, complaint, hands: hands(), next: nextMissing(shown) };
}

const repaint = (complaint = "") => paintKeypad(scene(complaint), actions);

export function focusKeypad() {
  if (draft.typed === null) return dialog.focus();
  typedBox.focus();
  // Digits replace someone else's total, and never run on from it.
  typedBox.setSelectionRange(
    draft.by && !isTouched(draft) ? 0 : draft.typed.length,
    draft.typed.length,
  );
}

/** @param {Game} game */
function nextMissing(game) {
  if (draft.pile || (draft.hand < game.hand && !game.hands[draft.hand])) return undefined;
  const { dealt, missing, winner } = handOf(game, draft.hand);
  const at = dealt.indexOf(draft.player);
  const others = [...dealt.slice(at + 1), ...dealt.slice(0, Math.max(at, 0))].filter(
    (player) => missing.includes(player) && !draft.also.some((claim) => claim.player === player),
  );
  // With nobody out yet, the last one missing is the winner, and holds no cards.
  return winner || draft.also.length || others.length > 1 ? others[0] : undefined;
}

/**
 * @param {Result} [result]
 * @param {Action} [action]
 */
async function storeOnce(result, action) {
  if (storing) return false;
  storing = true;
  return store(result ?? resultOnKeypad(), action).finally(() => (storing = false));
}

/**
 * Hands the draft to the outbox, if it is fit to be saved.
 * @param {Result} [tapped]
 * @param {Action} [action]
 */
async function store(tapped, action) {
  const counted = tapped && (await decide()) && (await checked(game, draft, tapped));
  if (!counted) return false;
  /** @type {Result} */
  const result = draft.pile ? { ...counted, kind: "out" } : counted;
  // A pile that came while the keypad was open stands until the server has asked about it.
  const endsAPile = isCount(result) && !rivalEntry(game, draft);
  const others =
    draft.pile ?? (endsAPile ? outOfThePile(handOf(game, draft.hand), draft.player) : []);
  const also = [...draft.also, ...others];
  const cleared = draft.replacesSide ? offSide(game, draft) : [];
  also.push(...cleared.filter((c) => !also.some(({ player }) => player === c.player)));
  const claim = { player: draft.player, result, replaces: draft.replaces };
  const more = { side: draft.side, replaces_side: draft.replacesSide, action };
  const same =
    JSON.stringify(result) === JSON.stringify(draft.replaces) && draft.side === draft.replacesSide;
  if (!same || also.length || action) record(game, draft.hand, [claim, ...also], more);
  write("draft", undefined);
  if (meantTotal(result.cards) && !same) write("taps-cards", true); // "Meant 28?" was ignored
  return true;
}

/** @returns {Result | undefined} */
function resultOnKeypad() {
  if (draft.typed === null) {
    if (draft.cards.length) return { kind: "cards", cards: draft.cards };
    const name = nameOf(game, draft.player);
    return void repaint(
      draft.pile
        ? _("Tap the cards in the pile first.")
        : _("Tap the cards in %(name)s's hand first.", { name }),
    );
  }
  const points = typedTotal(draft.typed);
  if (points !== undefined) return { kind: "points", points };
  return void repaint(_("Type a total from 0 to 9,999, such as 77 or 7+20+50."));
}

function askSide() {
  // Translators: UNO Flip's cards have a light side and a dark side.
  return ask(_("Which side did the hand end on?"), [
    [_("Light side"), "light"],
    [_("Dark side"), "dark"],
  ]);
}
