// Lays what only this phone knows over the board: whose it is, and what it has yet to send.

import { serverNow } from "../sync/connection.js";
import {
  currentDeal,
  dealOf,
  isCutOff,
  mayBeYesterdays,
  ownScorer,
  shownGame,
  waitingIn,
} from "../sync/game.js";
import { shownSection, showsOverall } from "../sync/following.js";
import { objection } from "../sync/outbox.js";
import { read } from "../sync/store.js";
import { fill, find, findAll, make, me, say } from "../ui/page.js";
import { briefly, listed, nameOf } from "../ui/words.js";
import { QUICKEST_HAND_MS, lastEntryAt } from "./target.js";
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
  const deal = currentDeal(game);
  const own = waitingIn(game);
  // An entry that is simply on its way would only make the page flicker.
  const unsent = workedOut?.uncounted ?? (isCutOff() || own.some(objection) ? own : []);
  for (const row of findAll("tr[data-player], li[data-player]", board)) {
    paintNotes(row, game, unsent);
    if (!game.correcting) paintButtons(row, game, deal);
  }
  if (game.correcting) return;

  const isAhead = !game.over && (!!unsent.length || (deal.number > game.hand && !own.length));
  const banner = find(".local", section);
  banner.hidden = !mayBeYesterdays(game) && (workedOut ? workedOut.hasBanner : !isAhead);
  if (!banner.hidden) paintBanner(banner, game, deal);
  const handNumber = find(".hand-number", section);
  if (handNumber) say(handNumber, `hand ${banner.hidden ? game.hand : deal.number}`);
  paintOwnButtons(board, game, deal);
  showNewTotals(board, game);
  if (game.over && !wasOver) scrollTo(0, 0);
  wasOver = game.over;
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Change[]} unsent
 */
function paintNotes(row, game, unsent) {
  const player = Number(row.dataset.player);
  if (player === me && !find(".you", row)) find("b", row).append(make("span.you", "you"));

  const own = unsent.filter((change) => change.entries.some((claim) => claim.player === player));
  const results = [...new Set(own.map((change) => change.hand))]
    .map((hand) => dealOf(game, hand, own).results[player])
    .filter(Boolean);
  find(".unsent", row)?.remove();
  if (results.length) {
    const words = results.map((result) => briefly(game, result));
    find("b", row).after(make("small.unsent", `waiting: ${words.join(", ")}`));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Deal} deal
 */
function paintButtons(row, game, deal) {
  const player = Number(row.dataset.player);
  const [cards, out] = findAll("[data-do=cards], [data-do=out]", row);
  if (!cards) return;
  const result = deal.results[player];
  const isWinner = player === deal.winner;
  const isDealt = deal.dealt.includes(player);
  const entry = result && !isWinner && briefly(game, result);
  const words = entry && game.lowestWins ? entry.replace(/^\d/, "+$&") : entry;
  cards.textContent = words ? words.replace("knocked out", "KO") : "Cards";
  cards.title = words ? `Entered: ${words}` : "";
  cards.className = isWinner || !isDealt ? "idle" : !words ? "" : game.lowestWins ? "done" : "held";
  out.className = isWinner ? "done" : deal.winner || !isDealt ? "idle" : "";
  out.title = isWinner ? "Entered" : "";
}

/**
 * Takes the place of the server's banner while this phone is ahead of it.
 * @param {HTMLElement} banner
 * @param {Game} game
 * @param {Deal} deal
 */
function paintBanner(banner, game, deal) {
  /** @type {string[]} */
  let [headline, detail, label, does] = [`Hand ${deal.number}`, "Nothing entered yet"];
  if (mayBeYesterdays(game)) {
    [headline, detail] = ["New day?", "Its hands can wait on this phone."];
    [label, does] = ["Start offline", "new-day"];
  } else if (deal.begun) {
    const missing = listed(deal.missing.map((player) => nameOf(game, player)));
    const winner = deal.winner && nameOf(game, deal.winner);
    headline = missing && (winner || deal.missing[1]) ? `Waiting for ${missing}` : "Who went out?";
    detail = winner ? `${winner} went out.` : "Tap Out beside the winner.";
    if (winner) [label, does] = [`Not ${winner}?`, "change-winner"];
  } else if (deal.number > game.hand && !dealOf(game, deal.number - 1).whole) {
    [label, does] = ["Go back", "previous-hand"];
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
 * @param {Deal} deal
 */
function paintOwnButtons(board, game, deal) {
  // A hand that has gone quiet may have been left behind, so its buttons come back, and ask.
  const isQuiet = deal.begun && serverNow() - lastEntryAt(deal) >= QUICKEST_HAND_MS;
  const playing =
    !!me && !game.over && (deal.dealt.includes(me) || (isQuiet && game.seated.includes(me)));
  const isIn = playing && !!me && !!deal.results[me];
  const seated = findAll("[data-game]").some((each) =>
    find(`tr[data-player="${me}"] [data-do=cards]`, drawnHere(each) ?? each),
  );
  /** @type {Record<string, boolean>} */
  const shown = {
    "own-out": playing && (!deal.winner || isQuiet) && !(isIn && isCutOff()),
    "own-cards": playing && (deal.winner !== me || isQuiet),
    "next-hand": isIn && isCutOff(),
    arrive: !!me && !game.over && !seated,
    "play-again": !!find("[data-again]", board),
  };
  // With nothing of its own to enter, a phone is led through the rest of the hand.
  shown["score-hand"] = !game.over && deal.dealt.length > 1 && !Object.values(shown).includes(true);
  for (const each of findAll("#own [data-do]")) each.hidden = !shown[each.dataset.do ?? ""];
  for (const each of findAll("[data-do=score-hand]")) {
    say(each, `${deal.winner ? "Finish" : "Score"} hand ${deal.number}`);
  }
  find("[data-do=own-cards]")?.classList.toggle("primary", !shown["next-hand"]);
  find("#playing-too")?.toggleAttribute("hidden", !!read("only-scoring") || isCutOff());
  const justMovedOn = waitingIn(game).length && dealOf(game, deal.number - 1).whole;
  const canMoveOn = !game.over && (deal.begun || (isCutOff() && !justMovedOn));
  find("[data-do=next-hand]", board)?.toggleAttribute("hidden", !canMoveOn || shown["next-hand"]);
}
