// How the keypad looks. It asks the server for nothing.

import { serverNow } from "../sync/connection.js";
import { handOf } from "../sync/hands.js";
import { read } from "../sync/store.js";
import { _, ngettext, pgettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { button, fill, find, findAll, make, say } from "../ui/page.js";
import { option } from "../ui/question.js";
import { ago, briefly, entryNews, handTitle, nameOf, notTheWinner } from "../ui/words.js";
import { cardById, held, isCount, keysFor, meantTotal } from "./cards.js";
import { isBlank, rivalEntry } from "./draft.js";
import { couldBePiled } from "./pile.js";
import { typedTotal } from "./typed-total.js";
import { alreadyEntered, sameOrNew } from "./which-hand.js";

/** @typedef {typeof import("./keypad.js").actions} Actions */
/**
 * @typedef {object} Scene
 * @property {Game} game with any winner who is still to be saved
 * @property {Game} known without
 * @property {Draft} draft
 * @property {number[]} hands those that it could be for
 * @property {string} complaint
 * @property {number} [next] the next player who has no entry
 */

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
  const { game, draft, hands } = scene;
  const hand = handOf(game, draft.hand);
  const winner = draft.also[0]?.player ?? hand.winner;
  const age = winner && !game.correcting ? serverNow() - hand.stamps[winner]?.[2] : 0;
  const about = [
    !hands[1] && handTitle(draft.hand),
    draft.side && (draft.side === "dark" ? _("dark side") : _("light side")),
    winner && wentOut(nameOf(game, winner, 12), age),
  ];
  /** @param {number} [most] */
  const cardsOf = (most) => _("%(name)s's cards", { name: nameOf(game, draft.player, most) });
  // Translators: the pile is all the losers' cards, counted together.
  const [title, name] = draft.pile ? [_("The pile"), _("The pile")] : [cardsOf(10), cardsOf()];
  say(parts.title, title);
  dialog.setAttribute("aria-label", name);
  fill(parts.mark, !draft.pile && markOf(game, draft.player));
  say(parts.about, about.filter(Boolean).join(" · "));
  fill(
    parts.chips,
    ...hand.dealt.filter((p) => p !== winner).map((p) => chip(p, hand, scene, actions)),
    couldBePiled(game, hand) && !draft.also.length && wayOfCounting(hand, draft, actions),
  );
  paintKeys(scene, actions);
  typedBox.hidden = draft.typed === null;
  parts.strip.hidden = !typedBox.hidden;
  shownSlip = undefined;
  rival = rivalEntry(game, draft);
  paintTaps(scene, actions);

  // Translators: a button that swaps with "Tap cards". About 12 letters fit in each.
  say(parts.mode, draft.typed === null ? _("Type total") : _("Tap cards"));
  parts.mode.onclick = actions.switchMode;
  parts.close.onclick = actions.close;
  paintSaveKeys(scene, actions);
}

/**
 * @param {Scene} scene
 * @param {Actions} actions
 */
function paintSaveKeys({ known, draft, hands, next }, actions) {
  const [save, saveAndNext] = [() => actions.save(false), () => actions.save(true)];
  const keys = hands[1]
    ? sameOrNew(known, hands).map(([label, hand, meaning]) =>
        option(label, () => actions.saveTo(hand), meaning),
      )
    : [
        button(draft.own || !next ? ".primary" : "", _("Save"), save),
        // Translators: saves one player's cards, and goes on to the next player. About 18 letters.
        !!next && button(draft.own ? "" : ".primary", _("Save and next"), saveAndNext),
      ];
  fill(parts.saves, ...keys);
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
  const entered =
    scene.hands[1] &&
    !draft.winner &&
    alreadyEntered(game, handOf(game, scene.hands[0]), draft.player);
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
  say(parts.note, complaint || entered || guidance(game, draft));

  const slip = `${meantTotal(cards)} ${isBlank(draft)}`;
  if (slip !== shownSlip) paintExtras(scene, actions);
  shownSlip = slip;
}

/**
 * @param {string} name
 * @param {number} age
 */
function wentOut(name, age) {
  // Translators: %(ago)s is "5 minutes ago".
  if (age > LONG_AGO_MS) return _("%(name)s went out %(ago)s", { name, ago: ago(age) });
  return _("%(name)s went out", { name });
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function guidance(game, { cards, typed, replaces, by, pile }) {
  if (by && replaces && isCount(replaces) && !replaces.cards) {
    // Translators: %(by)s is a name, and %(entry)s a number of points.
    return _("%(by)s already entered %(entry)s", { by, entry: replaces.points ?? 0 });
  }
  if (by && replaces?.cards) {
    // Translators: %(by)s is a name.
    return ngettext(
      "%(by)s already entered %(num)s card",
      "%(by)s already entered %(num)s cards",
      replaces.cards.length,
      { by },
    );
  }
  // Translators: a hint on the keypad, like the three that begin "Tap". About 40 letters fit.
  if (typed !== null) return _("Type the total, or a sum");
  if (!cards.length) {
    if (!pile) return _("Tap each card in the hand");
    return game.hasTeams ? _("Tap the other team's cards") : _("Tap all the losers' cards");
  }
  const count =
    `${cards}` === `${replaces?.cards}`
      ? ngettext("%(num)s card already saved", "%(num)s cards already saved", cards.length)
      : ngettext("%(num)s card", "%(num)s cards", cards.length);
  // Translators: follows "3 cards · ". About 28 letters fit.
  const hint = _("tap one to take it back");
  return `${count} · ${hint}`;
}

/**
 * @param {number} player
 * @param {Hand} hand
 * @param {Scene} scene
 * @param {Actions} actions
 */
function chip(player, hand, { game, draft }, actions) {
  const result = hand.results[player];
  const isOpen = player === draft.player;
  const element = button(
    "",
    make("bdi", game.names[player]),
    () => isOpen || actions.switchTo(player),
  );
  element.prepend(markOf(game, player));
  const entered = result ? briefly(game, result) + (isCount(result) ? " ✓" : "") : "–";
  // Translators: under the name of the player whose cards are being entered. About 6 letters fit.
  const note = isOpen ? _("now") : entered;
  element.append(make("small", note));
  if (isOpen) element.setAttribute("aria-current", "true");
  return element;
}

/**
 * @param {Hand} hand
 * @param {Draft} draft
 * @param {Actions} actions
 */
function wayOfCounting({ dealt, results }, draft, actions) {
  // Translators: count all the losers' cards together. About 10 letters fit.
  if (!draft.pile) return button(".way", _("One pile"), actions.switchToPile);
  const first = dealt.find((player) => !/out/.test(results[player]?.kind));
  // Translators: count each loser's cards apart. About 10 letters fit.
  return !!first && button(".way", _("One by one"), () => actions.switchTo(first));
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
    // Translators: removes a card that was tapped by mistake.
    const label = _("Take back %(card)s", { card: card[1] });
    strip.append(cardButton(card, label, () => actions.takeBack(shown.length + offset)));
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
    const label = isCount(rival.result)
      ? // Translators: keeps another phone's entry, a number of points.
        _("Leave it at %(entry)s", { entry: briefly(game, rival.result) })
      : _("Leave it as it is");
    return fill(parts.extras, button(".urged", label, actions.close));
  }
  const isTheirs = !!draft.by && !isBlank(draft);
  const meant = typed === null && !isTheirs && !read("taps-cards") && meantTotal(cards);
  if (meant) {
    const sum = cards.join(" + ");
    // Translators: "Cards 2 + 8. Meant 28?", to someone who took the cards for a number pad.
    const label = _("Cards %(sum)s. Meant %(meant)s?", { sum, meant });
    return fill(
      parts.extras,
      button(".link.meant", label, () => actions.type(`${meant}`)),
    );
  }
  /** @param {Kind} kind */
  const saveAs = (kind) => () => actions.save(!draft.own, { kind });
  const canRemove = !!draft.replaces && !draft.also.length;
  const canLeave = !canRemove && !game.correcting;
  const winner = (pile || !draft.replaces) && handOf(game, draft.hand).winner;
  const ofAPlayer = [
    // Translators: a link on the keypad, where four share a line: keep it short. By the Mercy rule.
    game.knocksOut && button(".link", _("Knocked out"), saveAs("knocked-out")),
    // Translators: a short link on the keypad. The player did not play this hand.
    button(".link", _("Sat out"), saveAs("sat-out")),
    canRemove && button(".link", _("Remove"), actions.remove),
    // Translators: a short link on the keypad. The player has gone home.
    canLeave && button(".link", _("Left for today"), actions.leave),
  ];
  fill(
    parts.extras,
    // Translators: clears the cards on the keypad. Keep it short.
    isTheirs && button(".urged", _("Start afresh"), actions.startAfresh),
    !!winner && otherWinner(notTheWinner(game, winner, 9), actions.changeWinner),
    // Translators: a short link on the keypad, to the other side of UNO Flip's cards.
    !!draft.side && button(".link", _("Other side"), actions.switchSide),
    ...(pile ? [] : ofAPlayer),
  );
}

/** @type {(words: {label: string, name: string}, action: () => unknown) => HTMLElement} */
function otherWinner({ label, name }, action) {
  const element = button(".link", label, action);
  element.setAttribute("aria-label", name);
  return element;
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
    digits[11].setAttribute("aria-label", pgettext("backspace key", "Delete"));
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
