// How the keypad looks. It asks the server for nothing.

import { briefly, dealOf, held, meantTotal, nameOf } from "./game.js";
import { button, fill, find, findAll, make } from "./page.js";
import { typedTotal } from "./typed-total.js";

/** @typedef {typeof import("./keypad.js").actions} Actions */
/** @typedef {{game: Game, draft: Draft, complaint: string, next?: number, lastSaved?: Claim}} Scene */

export const dialog = /** @type {HTMLDialogElement} */ (find("#keypad"));
export const typedBox = /** @type {HTMLInputElement} */ (find("#keypad input"));

/** @type {number | undefined} */
let shownWinner;

/** @param {string} name */
const part = (name) => find(`[data-part=${name}]`, dialog);

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function paintKeypad(scene, actions) {
  const { game, draft, next } = scene;
  const deal = dealOf(game, draft.hand);
  const winner = draft.also[0]?.player ?? deal.winner;
  const about = [
    `Hand ${draft.hand}`,
    draft.side && `${draft.side} side`,
    winner && `${nameOf(game, winner)} went out`,
  ];
  fill(part("title"), `${nameOf(game, draft.player)}'s cards`);
  fill(part("about"), about.filter(Boolean).join(" · "));
  fill(
    part("chips"),
    ...deal.dealt.filter((p) => p !== winner).map((p) => chip(p, deal, scene, actions)),
  );
  paintKeys(scene, actions);
  shownWinner = deal.winner;
  paintTaps(scene, actions);

  part("mode").textContent = draft.typed === null ? "Type total" : "Tap cards";
  part("mode").onclick = () => actions.type(draft.typed === null ? "" : null);
  part("close").onclick = actions.close;
  part("save").onclick = () => actions.save(false);
  part("save").classList.toggle("primary", draft.own || !next);
  part("next").onclick = () => actions.save(true);
  part("next").classList.toggle("primary", !draft.own);
  part("next").hidden = !next;
}

/**
 * All that a tapped card can change.
 * @param {Scene} scene
 * @param {Actions} actions
 */
export function paintTaps(scene, actions) {
  paintTally(scene, actions);
  fill(part("extras"), ...extras(scene, actions));
  for (const badge of findAll("i", part("keys"))) {
    const count = scene.draft.cards.filter(
      (card) => card === badge.parentElement?.dataset.card,
    ).length;
    if (badge.textContent !== `${count || ""}`) badge.textContent = `${count || ""}`;
  }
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
  element.append(make("small", isOpen ? "now" : result ? `${briefly(game, result)} ✓` : "–"));
  if (isOpen) element.setAttribute("aria-current", "true");
  return element;
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function paintTally({ game, draft, complaint }, actions) {
  const { cards, typed } = draft;
  const sum =
    typed === null ? cards.length && held(game, { kind: "cards", cards }) : typedTotal(typed);
  fill(part("sum"), `${(typed === null && !cards.length ? undefined : sum) ?? "–"}`);

  typedBox.hidden = typed === null;
  if (typedBox.value !== typed) typedBox.value = typed ?? "";
  const strip = part("strip");
  strip.hidden = typed !== null;
  // Cards that are already there stay, so a tap costs the same however many are in the hand.
  const shown = findAll("button", strip);
  const kept = shown.findIndex((card, index) => card.dataset.card !== cards[index]);
  for (const card of shown.splice(kept < 0 ? shown.length : kept)) card.remove();
  cards.slice(shown.length).forEach((id, offset) => {
    const card = game.cards.find((each) => each[0] === id) ?? [id, id, "?", "number"];
    strip.append(
      cardButton(card, `Take back ${card[1]}`, () => actions.takeBack(shown.length + offset)),
    );
  });
  if (kept < 0 && cards.length > 5) strip.scrollLeft = strip.scrollWidth;

  const saved = `${cards}` === `${draft.replaces?.cards}` ? " already saved" : "";
  const count = `${cards.length} card${cards.length > 1 ? "s" : ""}${saved} · tap one to take it back`;
  const hint =
    typed !== null
      ? "Type the total, or a sum"
      : cards.length
        ? count
        : "Tap each card in the hand";
  part("note").classList.toggle("error", !!complaint);
  part("note").role = complaint ? "alert" : null;
  fill(part("note"), complaint || hint);
}

/**
 * The line above the keys: a likely slip to put right, or else the other things that can be said.
 * @param {Scene} scene
 * @param {Actions} actions
 */
function extras({ game, draft, lastSaved }, actions) {
  const { cards, typed } = draft;
  const meant = typed === null && meantTotal(cards);
  if (meant) {
    const label = `Cards ${cards.join(" + ")}. Meant ${meant}?`;
    return [button(".meant", label, () => actions.type(`${meant}`))];
  }
  /** @param {Kind} kind */
  const saveAs = (kind) => () => actions.save(!draft.own, { kind });
  const isBlank = typed === null ? !cards.length : !typed;
  const meantLast = isBlank && lastSaved && meantTotal(lastSaved.result?.cards);
  const canRemove = !!draft.replaces && !draft.also.length;
  const hasRoom = !meantLast && !game.knocksOut && !draft.side;
  const winner = !draft.replaces && shownWinner;
  return [
    meantLast &&
      button(
        ".meant",
        `Meant ${meantLast} for ${nameOf(game, lastSaved.player)}?`,
        actions.meantLast,
      ),
    !!winner && !meantLast && button(".link", `Not ${nameOf(game, winner)}?`, actions.changeWinner),
    game.knocksOut && button(".link", "Knocked out", saveAs("knocked-out")),
    !!draft.side && button(".link", "Other side", actions.switchSide),
    button(".link", "Sat out", saveAs("sat-out")),
    canRemove && button(".link", "Remove", actions.remove),
    hasRoom && !canRemove && !game.correcting && button(".link", "Left for today", actions.leave),
  ].map((each) => each || undefined);
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function paintKeys({ game, draft }, actions) {
  const keys = part("keys");
  keys.classList.toggle("dark-side", draft.side === "dark");
  keys.classList.toggle("digits", draft.typed !== null);
  if (draft.typed !== null) {
    const digits = [..."123456789+0⌫"].map((digit) =>
      button("", digit, () => actions.tapDigit(digit)),
    );
    digits[11].setAttribute("aria-label", "Delete");
    return fill(keys, ...digits);
  }
  const cards = game.cards.filter((card) => !card[7] || card[7] === draft.side);
  const buttons = cards.map((card) => {
    const [id, name, face, , points, , shortcut] = card;
    const key = cardButton(card, name, () => actions.tapCard(id));
    if (face !== `${points}`) key.append(make("small", `${points}`));
    key.title = shortcut ? `${name} (${shortcut.toUpperCase()})` : name;
    key.append(make("i"));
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
  const element = button(
    `.card.${look}${face.length > 5 ? ".longer" : face.length > 3 ? ".long" : ""}`,
    face,
    action,
  );
  element.dataset.card = id;
  element.setAttribute("aria-label", label);
  return element;
}
