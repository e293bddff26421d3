// Lays what only this phone knows over the board: whose it is, and what it has yet to send.

import { serverNow } from "../sync/connection.js";
import { shownSection, showsOverall } from "../sync/following.js";
import { isCutOff, mayBeYesterdays, ownScorer, shownGame, unsentIn } from "../sync/game.js";
import { currentHand, handOf } from "../sync/hands.js";
import { read } from "../sync/store.js";
import { _, pgettext } from "../ui/i18n.js";
import { fill, find, findAll, make, me, say } from "../ui/page.js";
import { briefly, gist, handTitle, inBrief, listed, nameOf, notTheWinner } from "../ui/words.js";
import { QUICKEST_HAND_MS } from "./choice.js";
import { showNewTotals } from "./totals.js";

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
  const banner = find(".local", section);
  banner.hidden = !mayBeYesterdays(game) && (workedOut ? workedOut.hasBanner : !isAhead);
  if (!banner.hidden) paintBanner(banner, game, hand);
  const handNumber = find(".hand-number", section);
  const number = banner.hidden ? game.tablesHand : game.hand;
  if (handNumber) say(handNumber, _("hand %(number)s", { number }));
  paintOwnButtons(board, game, hand);
  showNewTotals(board, game);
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
  const [cards, out] = findAll("[data-do=cards], [data-do=out]", row);
  if (!cards) return;
  const result = hand.results[player];
  const isWinner = player === hand.winner;
  const isDealt = hand.dealt.includes(player);
  const what = result && !isWinner ? gist(game, result) : undefined;
  const entry = what !== undefined && (game.lowestWins && +what >= 0 ? `+${what}` : inBrief(what));
  // Translators: short for "knocked out". About 6 letters fit.
  const knockedOut = _("KO");
  cards.textContent = what === "knocked-out" ? knockedOut : entry || pgettext("button", "Cards");
  // Translators: %(entry)s is a number of points, or a label such as "sat out".
  cards.title = entry ? _("Entered: %(entry)s", { entry }) : "";
  const isOld = hand.begun && serverNow() - hand.begunAt >= QUICKEST_HAND_MS;
  const isIdle = !isOld && (isWinner || !isDealt);
  cards.className = isIdle ? "idle" : !entry ? "" : game.lowestWins ? "done" : "held";
  out.className = isWinner ? "done" : !isOld && (hand.winner || !isDealt) ? "idle" : "";
  // Translators: it has been recorded that this player went out.
  out.title = isWinner ? _("Entered") : "";
}

/**
 * Takes the place of the server's banner while this phone is ahead of it.
 * @param {HTMLElement} banner
 * @param {Game} game
 * @param {Hand} hand
 */
function paintBanner(banner, game, hand) {
  /** @type {string[]} */
  let [headline, detail, label, does] = [handTitle(hand.number), _("Nothing entered yet")];
  if (mayBeYesterdays(game)) {
    headline = _("New day?");
    // Translators: the new day's hands.
    detail = _("Its hands can wait on this phone.");
    // Translators: starts a game with no connection.
    [label, does] = [_("Start offline"), "new-day"];
  } else if (hand.begun) {
    const names = listed(hand.missing.map((player) => nameOf(game, player)));
    const name = hand.winner && nameOf(game, hand.winner);
    headline =
      names && (name || hand.missing[1])
        ? _("Waiting for %(names)s", { names })
        : _("Who went out?");
    detail = name ? _("%(name)s went out.", { name }) : _("Tap Out beside the winner.");
    if (name) [label, does] = [notTheWinner(name), "change-winner"];
  } else if (game.leftForLater) {
    // Translators: to the hand before.
    [label, does] = [_("Go back"), "previous-hand"];
  }
  const link = label ? make("button.link.writers", label) : undefined;
  if (link) link.dataset.do = does;
  const status = make("p", headline);
  status.setAttribute("role", "status");
  fill(banner, make("div", status, make("small", detail)), link);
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
    find(`table:not(.final) [data-player="${me}"] [data-do=cards]`, drawnHere(each) ?? each),
  );
  const watchesFinal = !!me && game.label === 0 && !game.names[me];
  /** @type {Record<string, boolean>} */
  const shown = {
    "own-out": playing && (!hand.winner || isOld),
    "own-cards": playing && (hand.winner !== me || isOld),
    arrive: !!me && !game.over && !seated && !watchesFinal,
    "play-again": !!find("[data-again]", board),
  };
  // With nothing of its own to enter, a phone is led through the rest of the hand.
  shown["score-hand"] =
    !game.over && !watchesFinal && hand.dealt.length > 1 && !Object.values(shown).includes(true);
  for (const each of findAll("#own [data-do]")) each.hidden = !shown[each.dataset.do ?? ""];
  const { number } = hand;
  const nextStep = hand.winner
    ? _("Finish hand %(number)s", { number })
    : _("Score hand %(number)s", { number });
  for (const each of findAll("[data-do=score-hand]")) say(each, nextStep);
  find("#playing-too")?.toggleAttribute("hidden", !!read("only-scoring") || isCutOff());
  find("[data-do=next-hand]", board)?.toggleAttribute("hidden", game.over || !hand.begun);
}
