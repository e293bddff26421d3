// The keypad's behaviour: one player's draft, from the first tap to the outbox.

import { currentHand, gameById, handOf } from "../sync/game.js";
import { act } from "../sync/outbox.js";
import { lastSeen, record } from "../sync/recording.js";
import { read, write } from "../sync/store.js";
import { openOverPage } from "../ui/dialogs.js";
import { _, ngettext } from "../ui/i18n.js";
import { on } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { entryNews, listed, nameOf } from "../ui/words.js";
import { cardsOn, isCount, keysFor, meantTotal } from "./cards.js";
import { checked } from "./checks.js";
import { enteredBy, isBlank, isTouched, offSide, onKeypad, rivalEntry } from "./draft.js";
import { countedApart, intoThePile, outOfThePile, suitsAPile } from "./pile.js";
import { typedTotal } from "./typed-total.js";
import { dialog, paintKeypad, paintTaps, typedBox } from "./view.js";

const MOST_CARDS = 500;

/** @type {Game} */
let game;
/** @type {Draft} */
let draft;
let storing = false;

/**
 * @param {Game} ofGame
 * @param {number} hand
 * @param {number} player
 * @param {Partial<Draft>} options
 */
export async function openKeypad(ofGame, hand, player, options = {}) {
  const deal = handOf(ofGame, hand);
  const replaces = deal.results[player] ?? null;
  /** @type {string | null | undefined} */
  let side = deal.side ?? options.side ?? null;
  if (ofGame.sides.length && !side) side = await askSide();
  if (side === undefined) return;
  const entered = onKeypad(replaces);
  // Whoever types one player's total will type the next's.
  if (dialog.open && draft.typed !== null && !entered.cards.length) entered.typed ??= "";
  resume(ofGame, {
    game: ofGame.id,
    hand,
    player,
    ...entered,
    replaces,
    replacesSide: deal.side,
    by: replaces && (!options.pile || isCount(replaces)) ? enteredBy(deal, player) : undefined,
    seen: lastSeen(ofGame, hand),
    also: [],
    own: false,
    ...options,
    side,
  });
}

/**
 * @param {Game} ofGame
 * @param {number} hand
 * @param {Partial<Draft>} options
 */
export function openPile(ofGame, hand, options = {}) {
  const deal = handOf(ofGame, hand);
  if (deal.winner) openKeypad(ofGame, hand, deal.winner, { ...options, pile: intoThePile(deal) });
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
  /** @param {string | null} typed null goes back to the cards */
  type(typed) {
    update({ typed });
    focusKeypad();
  },
  async switchSide() {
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
    update({ side, cards: draft.cards.filter((id) => onSide.includes(id)) });
  },
  /** @param {number} player */
  async switchTo(player) {
    if ((!isBlank(draft) || draft.also.length) && !(await storeOnce())) return;
    openKeypad(game, draft.hand, player, { side: draft.side });
  },
  /** Cards that have been tapped, and not saved, begin the pile. */
  async switchToPile() {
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
   */
  async save(thenNext, result) {
    if (!(await storeOnce(result))) return;
    const deal = handOf(game, draft.hand);
    const next = thenNext && deal.begun ? nextMissing() : undefined;
    if (!next) dialog.close();
    else if (suitsAPile(game, deal)) openPile(game, draft.hand, { side: draft.side });
    else openKeypad(game, draft.hand, next, { side: draft.side });
  },
  async leave() {
    const { player } = draft;
    await actions.save(!draft.own, { kind: "sat-out" });
    act(game.id, currentHand(game).number, { kind: "leave", player });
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
  /** @type {() => void} */
  changeWinner: () => {},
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
function update(changes, paint = repaint) {
  draft = { ...draft, ...changes };
  write("draft", draft.cards.length || draft.typed ? draft : undefined);
  paint();
}

const afterTap = () => paintTaps({ game, draft, complaint: "" }, actions);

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
  paintKeypad({ game, draft, complaint, next: nextMissing() }, actions);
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
  if (draft.pile || (draft.hand < game.hand && !game.hands[draft.hand])) return undefined;
  const { dealt, missing, winner } = handOf(game, draft.hand);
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
  const counted = tapped && (await checked(game, draft, tapped));
  if (!counted) return false;
  /** @type {Result} */
  const result = draft.pile ? { ...counted, kind: "out" } : counted;
  // A pile that came while the keypad was open stands until the server has asked about it.
  const endsAPile = isCount(result) && !rivalEntry(game, draft);
  const others =
    draft.pile ?? (endsAPile ? outOfThePile(handOf(game, draft.hand), draft.player) : []);
  const also = [...draft.also, ...others];
  also.push(...offSide(game, draft).filter((c) => !also.some(({ player }) => player === c.player)));
  const claim = { player: draft.player, result, replaces: draft.replaces };
  const more = { side: draft.side, replaces_side: draft.replacesSide, seen: draft.seen };
  const same =
    JSON.stringify(result) === JSON.stringify(draft.replaces) && draft.side === draft.replacesSide;
  if (!same || also.length) record(game, draft.hand, [claim, ...also], more);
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
