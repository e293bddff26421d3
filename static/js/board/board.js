// Lays what only this phone knows over the board: whose it is, and what it has yet to send.

import { serverNow } from "../sync/connection.js";
import { shownSection, showsOverall } from "../sync/following.js";
import { isCutOff, mayBeYesterdays, ownScorer, shownGame, unsentIn } from "../sync/game.js";
import { currentHand, handOf } from "../sync/hands.js";
import { read } from "../sync/store.js";
import { _, ngettext } from "../ui/i18n.js";
import { fill, find, findAll, isBoard, make, me, say } from "../ui/page.js";
import { fromTemplate, link } from "../ui/template.js";
import { briefly, gist, handTitle, inBrief, listed, nameOf, notTheWinner } from "../ui/words.js";
import { QUICKEST_HAND_MS } from "./choice.js";

const NAMES_IN_TWO_LINES = 22; // letters, as in templates/board/_playing.html

let wasOver = true;

/** @param {HTMLElement} section the board that this phone has worked out, if that is showing */
export const drawnHere = (section) => find(".own-board:not(:empty)", section);

export function paintBoard() {
  const section = shownSection();
  const game = shownGame();
  if (!section || !game) return;
  const shown = showsOverall() ? find("#overall") : section;
  for (const each of findAll("[data-game], #overall")) each.hidden = each !== shown;
  for (const each of findAll("#switcher button")) {
    const isShown = each.id.slice("show-".length) === shown.id.replace("game-", "");
    each.setAttribute("aria-pressed", `${isShown}`);
  }
  find("#own")?.toggleAttribute("hidden", shown !== section);
  const roomButtons = findAll("#room-buttons > *", shown).map((each) => each.cloneNode(true));
  if (isBoard) fill(find("#room"), ...roomButtons);

  const workedOut = ownScorer?.paint(section);
  const board = drawnHere(section) ?? section;
  const hand = currentHand(game);
  const own = unsentIn(game).filter((save) => save.entries.length);
  // An entry that is simply on its way would only make the page flicker.
  const unsent = workedOut?.uncounted ?? (isCutOff() ? own : []);
  for (const row of findAll("tr[data-player], li[data-player]", board)) {
    paintNotes(row, game, unsent);
    if (!game.correcting) paintButtons(row, game, hand);
  }
  if (game.correcting) return;

  const isAhead = !game.over && (!!unsent.length || !!game.leftForLater);
  const hasOwnBanner = mayBeYesterdays(game) || (workedOut ? !workedOut.hasBanner : isAhead);
  fill(find(".local", section), hasOwnBanner && ownBanner(game, hand));
  const handNumber = find(".hand-number", section);
  const number = hasOwnBanner ? game.hand : game.tablesHand;
  if (handNumber) say(handNumber, _("hand %(number)s", { number }));
  paintOwnButtons(board, game, hand);
  ownScorer?.adorn(section, board, game);
  if (game.over && !wasOver) scrollTo(0, 0);
  wasOver = game.over;
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Save[]} unsent
 */
function paintNotes(row, game, unsent) {
  const player = Number(row.dataset.player);
  if (player === me && !find(".you", row)) {
    // Translators: a small tag beside the name of this phone's owner.
    find("b", row).append(make("span.you", _("you")));
  }

  const own = unsent.filter((save) => save.entries.some((claim) => claim.player === player));
  const results = [...new Set(own.map((save) => save.hand))]
    .map((hand) => handOf(game, hand).results[player])
    .filter(Boolean);
  find(".unsent", row)?.remove();
  if (results.length) {
    const entries = results.map((result) => briefly(game, result)).join(", ");
    // Translators: "waiting: 27, 9", under a name. The entries have yet to be sent.
    const note = _("waiting: %(entries)s", { entries });
    find("b", row).after(make("small.unsent", note));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Hand} hand
 */
function paintButtons(row, game, hand) {
  const player = Number(row.dataset.player);
  const [cards, out] = [find("[data-do=cards]", row), find("[data-do=out]", row)];
  if (!out) return;
  const [result, isWinner] = [hand.results[player], player === hand.winner];
  const isDealt = hand.dealt.includes(player);
  const isOld = hand.begun && serverNow() - hand.begunAt >= QUICKEST_HAND_MS;
  out.className = isWinner ? "done" : !isOld && (hand.winner || !isDealt) ? "idle" : "";
  // Translators: it has been recorded that this player went out.
  out.title = isWinner ? _("Entered") : "";
  if (!cards) return;

  const what = result && !isWinner ? gist(game, result) : undefined;
  const entry = what !== undefined && (game.lowestWins && +what >= 0 ? `+${what}` : inBrief(what));
  // Translators: %(entry)s is a number of points, or a label such as "sat out".
  cards.title = entry ? _("Entered: %(entry)s", { entry }) : "";
  cards.className = !isOld && (isWinner || !isDealt) ? "idle" : "";
  find(".entered", row)?.remove();
  if (entry && !find(".unsent", row)) find("b", row).after(make("small.entered", `✓ ${entry}`));
}

/**
 * Takes the place of the server's banner while this phone is ahead of it.
 * @param {Game} game
 * @param {Hand} hand
 */
function ownBanner(game, { number, begun, winner, missing }) {
  /** @type {(headline: string, detail: string, link?: HTMLElement) => HTMLElement} */
  const banner = (headline, detail, link) =>
    fromTemplate("banner", { classes: "waiting", headline, detail, link });
  if (mayBeYesterdays(game)) {
    // Translators: the new day's hands.
    const detail = _("Its hands can wait on this phone.");
    // Translators: starts a game with no connection.
    return banner(_("New day?"), detail, link(_("Start offline"), "new-day"));
  }
  if (!begun) {
    // Translators: to the hand before.
    const back = game.leftForLater ? link(_("Go back"), "previous-hand") : undefined;
    return banner(handTitle(number), _("Nothing entered yet"), back);
  }
  const names = missing.map((player) => nameOf(game, player, 12));
  const waiting =
    names.join("  ").length > NAMES_IN_TWO_LINES
      ? ngettext("Waiting for %(num)s player", "Waiting for %(num)s players", names.length)
      : _("Waiting for %(names)s", { names: listed(names) });
  if (!winner)
    return banner(names[1] ? waiting : _("Who went out?"), _("Tap Out beside the winner."));
  const { label, name } = notTheWinner(game, winner);
  const detail = _("%(name)s went out.", { name: nameOf(game, winner, 12) });
  return banner(waiting, detail, link(label, "change-winner", { name }));
}

/**
 * @param {HTMLElement} board
 * @param {Game} game
 * @param {Hand} hand
 */
function paintOwnButtons(board, game, hand) {
  // Another hand may have been played since an old one began, so its buttons come back.
  const isOld = hand.begun && serverNow() - hand.begunAt >= QUICKEST_HAND_MS;
  const playing =
    !!me && !game.over && (hand.dealt.includes(me) || (isOld && game.seated.includes(me)));
  const seated = findAll("[data-game]").some((each) =>
    find(`table:not(.final) [data-player="${me}"] [data-do=out]`, drawnHere(each) ?? each),
  );
  const watchesFinal = !!me && game.label === 0 && !game.names[me];
  /** @type {Record<string, boolean>} */
  const shown = {
    "own-out": playing && (!hand.winner || isOld),
    "own-cards": playing && !game.countsWins && (hand.winner !== me || isOld),
    arrive: !!me && !game.over && !seated && !watchesFinal,
    "play-again": !!find("[data-again]", board),
  };
  // With nothing of its own to enter, a phone is led through the rest of the hand.
  const hasSteps = !game.countsWins || hand.begun;
  shown["score-hand"] =
    hasSteps &&
    !game.over &&
    !watchesFinal &&
    hand.dealt.length > 1 &&
    !Object.values(shown).includes(true);
  for (const each of findAll("#own [data-do]")) each.hidden = !shown[each.dataset.do ?? ""];
  const { number } = hand;
  const nextStep = hand.winner
    ? _("Finish hand %(number)s", { number })
    : _("Score hand %(number)s", { number });
  for (const each of findAll("[data-do=score-hand]")) say(each, nextStep);
  const isUnwanted = !!read("only-scoring") || isCutOff() || !!find(".message");
  find("#playing-too")?.toggleAttribute("hidden", isUnwanted);
  find("[data-do=next-hand]", board)?.toggleAttribute("hidden", game.over || !hand.begun);
}
