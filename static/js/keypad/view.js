// How the keypad looks. It asks the server for nothing.

import { serverNow } from "../sync/connection.js";
import { dealOf } from "../sync/game.js";
import { read } from "../sync/store.js";
import { button, fill, find, findAll, make, say } from "../ui/page.js";
import { markOf } from "../ui/marks.js";
import { ago, briefly, entryNews, nameOf } from "../ui/words.js";
import { cardById, held, isCount, keysFor, meantTotal } from "./cards.js";
import { isBlank, rivalEntry } from "./draft.js";
import { couldBePiled } from "./pile.js";
import { typedTotal } from "./typed-total.js";

/** @typedef {typeof import("./keypad.js").actions} Actions */
/** @typedef {{game: Game, draft: Draft, complaint: string, next?: number}} Scene */

const LONG_AGO_MS = 120000;

export const dialog = /** @type {HTMLDialogElement} */ (find("#keypad"));
export const typedBox = /** @type {HTMLInputElement} */ (find("#keypad input"));

/** @type {string | undefined} */
let shownSlip;
/** @type {ReturnType<typeof rivalEntry>} */
let rival;

const parts = Object.fromEntries(
  findAll("[data-part]").map((element) => [element.dataset.part, element]),
);

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function paintKeypad(scene, actions) {
  const { game, draft, next } = scene;
  const deal = dealOf(game, draft.hand);
  const winner = draft.also[0]?.player ?? deal.winner;
  const age = winner && !game.correcting ? serverNow() - deal.stamps[winner]?.[2] : 0;
  const about = [
    `Hand ${draft.hand}`,
    draft.side && `${draft.side} side`,
    winner && `${nameOf(game, winner)} went out${age > LONG_AGO_MS ? ` ${ago(age)}` : ""}`,
  ];
  say(parts.title, draft.pile ? "The pile" : `${nameOf(game, draft.player)}'s cards`);
  fill(parts.mark, !draft.pile && markOf(game, draft.player));
  say(parts.about, about.filter(Boolean).join(" · "));
  fill(
    parts.chips,
    ...deal.dealt.filter((p) => p !== winner).map((p) => chip(p, deal, scene, actions)),
    couldBePiled(game, deal) && !draft.also.length && wayOfCounting(deal, draft, actions),
  );
  paintKeys(scene, actions);
  typedBox.hidden = draft.typed === null;
  parts.strip.hidden = !typedBox.hidden;
  shownSlip = undefined;
  rival = rivalEntry(game, draft);
  paintTaps(scene, actions);

  say(parts.mode, draft.typed === null ? "Type total" : "Tap cards");
  parts.mode.onclick = () => actions.type(draft.typed === null ? "" : null);
  parts.close.onclick = actions.close;
  parts.save.onclick = () => actions.save(false);
  parts.save.classList.toggle("primary", draft.own || !next);
  parts.next.onclick = () => actions.save(true);
  parts.next.classList.toggle("primary", !draft.own);
  parts.next.hidden = !next;
}

/**
 * All that a key can change, touching as little as possible: a slow phone has one frame for it.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function paintTaps(scene, actions) {
  const { game, draft } = scene;
  const complaint = scene.complaint || (rival && entryNews(game, draft.player, rival));
  const { cards, typed } = draft;
  if (typed === null) {
    say(parts.sum, cards.length ? `${held(game, { kind: "cards", cards })}` : "–");
    paintStrip(game, cards, actions);
    for (const badge of findAll("i", parts.keys)) {
      const id = badge.parentElement?.dataset.card;
      say(badge, `${cards.filter((card) => card === id).length || ""}`);
    }
  } else {
    say(parts.sum, `${typedTotal(typed) ?? "–"}`);
    if (typedBox.value !== typed) typedBox.value = typed;
  }
  parts.note.classList.toggle("error", !!complaint);
  if (complaint) parts.note.setAttribute("role", "alert");
  else parts.note.removeAttribute("role");
  say(parts.note, complaint || guidance(game, draft));

  const slip = `${meantTotal(cards)} ${isBlank(draft)}`;
  if (slip !== shownSlip) paintExtras(scene, actions);
  shownSlip = slip;
}

/** @param {string[]} cards */
const countOf = (cards) => `${cards.length} card${cards.length > 1 ? "s" : ""}`;

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function guidance(game, { cards, typed, replaces, by, pile }) {
  if (by && replaces && isCount(replaces) && !replaces.cards) {
    return `${by} already entered ${replaces.points ?? 0}`;
  }
  if (by && replaces?.cards) return `${by} already entered ${countOf(replaces.cards)}`;
  if (typed !== null) return "Type the total, or a sum";
  const whose = game.hasTeams ? "the other team's cards" : "all the losers' cards";
  if (!cards.length) return pile ? `Tap ${whose}` : "Tap each card in the hand";
  const saved = `${cards}` === `${replaces?.cards}` ? " already saved" : "";
  return `${countOf(cards)}${saved} · tap one to take it back`;
}

/**
 * @param {number} player
 * @param {Deal} deal
 * @param {Scene} scene
 * @param {Actions} actions
 */
function chip(player, deal, { game, draft }, actions) {
  const result = deal.results[player];
  const isOpen = player === draft.player;
  const element = button("", nameOf(game, player), () => isOpen || actions.switchTo(player));
  element.prepend(markOf(game, player));
  element.append(make("small", isOpen ? "now" : result ? `${briefly(game, result)} ✓` : "–"));
  if (isOpen) element.setAttribute("aria-current", "true");
  return element;
}

/**
 * @param {Deal} deal
 * @param {Draft} draft
 * @param {Actions} actions
 */
function wayOfCounting({ dealt, results }, draft, actions) {
  if (!draft.pile) return button(".way", "One pile", actions.switchToPile);
  const first = dealt.find((player) => !/out/.test(results[player]?.kind));
  return !!first && button(".way", "One by one", () => actions.switchTo(first));
}

/**
 * Cards that are already there stay, so a tap costs the same however many are in the hand.
 * @param {Game} game
 * @param {string[]} cards
 * @param {Actions} actions
 */
function paintStrip(game, cards, actions) {
  const { strip } = parts;
  const shown = findAll("button", strip);
  const kept = shown.findIndex((card, index) => card.dataset.card !== cards[index]);
  for (const card of shown.splice(kept < 0 ? shown.length : kept)) card.remove();
  cards.slice(shown.length).forEach((id, offset) => {
    const card = cardById(game, id) ?? [id, id, "?", "number"];
    strip.append(
      cardButton(card, `Take back ${card[1]}`, () => actions.takeBack(shown.length + offset)),
    );
  });
  if (kept < 0 && cards.length > 5) strip.scrollLeft = strip.scrollWidth;
}

/**
 * The line above the keys: a likely slip to put right, or else the other things that can be said.
 * @param {Scene} scene
 * @param {Actions} actions
 */
function paintExtras({ game, draft }, actions) {
  const { cards, typed, pile } = draft;
  if (rival) {
    const label = `Leave it at ${briefly(game, rival.result)}`;
    return fill(parts.extras, button(".urged", label, actions.close));
  }
  const isTheirs = !!draft.by && !isBlank(draft);
  const meant = typed === null && !isTheirs && !read("taps-cards") && meantTotal(cards);
  if (meant) {
    const label = `Cards ${cards.join(" + ")}. Meant ${meant}?`;
    return fill(
      parts.extras,
      button(".link.meant", label, () => actions.type(`${meant}`)),
    );
  }
  /** @param {Kind} kind */
  const saveAs = (kind) => () => actions.save(!draft.own, { kind });
  const canRemove = !!draft.replaces && !draft.also.length;
  const winner = (pile || !draft.replaces) && dealOf(game, draft.hand).winner;
  const ofAPlayer = [
    game.knocksOut && button(".link", "Knocked out", saveAs("knocked-out")),
    button(".link", "Sat out", saveAs("sat-out")),
    canRemove && button(".link", "Remove", actions.remove),
    !canRemove && !game.correcting && button(".link", "Left for today", actions.leave),
  ];
  fill(
    parts.extras,
    isTheirs && button(".urged", "Start afresh", actions.startAfresh),
    !!winner && button(".link", `Not ${nameOf(game, winner)}?`, actions.changeWinner),
    !!draft.side && button(".link", "Other side", actions.switchSide),
    ...(pile ? [] : ofAPlayer),
  );
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function paintKeys({ game, draft }, actions) {
  const keys = parts.keys;
  keys.classList.toggle("dark-side", draft.side === "dark");
  keys.classList.toggle("digits", draft.typed !== null);
  if (draft.typed !== null) {
    const digits = [..."123456789+0⌫"].map((digit) =>
      button("", digit, () => actions.tapDigit(digit)),
    );
    digits[11].setAttribute("aria-label", "Delete");
    return fill(keys, ...digits);
  }
  const buttons = keysFor(game, draft.side).map((card) => {
    const [id, name, face, , points, , shortcut] = card;
    const key = cardButton(card, name, () => actions.tapCard(id));
    if (face !== `${points}`) key.append(make("small", `${points}`));
    key.title = shortcut ? `${name} (${shortcut.toUpperCase()})` : name;
    key.append(make("i")); // says how often it was tapped
    return key;
  });
  fill(keys, ...buttons);
}

/**
 * @param {Card | string[]} card
 * @param {string} label
 * @param {() => unknown} action
 */
function cardButton([id, , face, look], label, action) {
  const size = ["", "", "", ".long", ".longer", ".longer"][face.length] ?? ".longest";
  const element = button(`.card.${look}${size}`, face, action);
  element.dataset.card = id;
  element.setAttribute("aria-label", label);
  return element;
}
