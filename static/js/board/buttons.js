// What each button on the board or a hand's page sets in motion.

import { watchKeys } from "../keypad/input.js";
import { wireKeypad } from "../keypad/keypad.js";
import { shownSection } from "../sync/following.js";
import {
  leaveHandForLater,
  mayBeYesterdays,
  ownScorer,
  shownGame,
  stillToday,
} from "../sync/game.js";
import { currentHand } from "../sync/hands.js";
import { write } from "../sync/store.js";
import { post } from "../ui/forms.js";
import { _ } from "../ui/i18n.js";
import { announce, base, find, me } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { drawnHere } from "./board.js";
import { askWhoWentOut, changeWinner, crown, enterCards, openEntry, wentOut } from "./entering.js";

/** @type {Record<string, (game: Game, player: number, source: HTMLElement) => unknown>} */
const BUTTONS = {
  out: (game, player) => wentOut(game, player, false),
  cards: (game, player) => enterCards(game, player, false),
  "own-out": (game) => me && wentOut(game, me, true),
  "own-cards": (game) => me && enterCards(game, me, true),
  "change-winner": (game) => changeWinner(game, game.hand),
  "next-hand": leaveHandForLater,
  "previous-hand": () => leaveHandForLater(),
  "score-hand": scoreHand,
  "play-again": () => find("[data-again]", shownSection()).click(),
  "only-scoring": () => (write("only-scoring", true), announce("changed")),
  "end-all": () => post(`${base}games/end`),
  "next-round": () => htmx.ajax("GET", `${base}round`, { source: document.body }),
  arrive: (game, player) => post(`${base}players/${player}/arrive`),
};

export function watchButtons() {
  document.addEventListener("click", async (event) => {
    const source = /** @type {Element} */ (event.target).closest("[data-do]");
    if (!(source instanceof HTMLElement)) return;
    const { do: does = "" } = source.dataset;
    const player = Number(source.closest("[data-player]")?.getAttribute("data-player"));
    if (/cards|out|score/.test(does) && !(await isStillToday())) return;
    const game = shownGame();
    const act = (drawnHere(shownSection()) && ownScorer?.buttons[does]) || BUTTONS[does];
    if (game) act(game, player, source);
  });
  wireKeypad({ changeWinner, crown, openEntry, wentOut });
  watchKeys();
  openLinkedEntry();
}

/** A board that has been cut off since yesterday asks. False if that was dismissed. */
async function isStillToday() {
  const game = shownGame();
  if (!game || !mayBeYesterdays(game) || stillToday.has(game.id)) return true;
  const isNew = await ask(_("New day?"), [
    [_("New day"), true],
    [_("Same game"), false],
  ]);
  if (isNew) ownScorer?.buttons["new-day"](game, 0);
  else if (isNew === false) stillToday.add(game.id);
  return isNew !== undefined;
}

/** @param {Game} game the next step, for a phone that keeps everyone's score */
async function scoreHand(game) {
  const { dealt, results, winner, missing } = currentHand(game);
  if (winner) return enterCards(game, missing[0], false);
  // With every entry in and nobody out, someone who was taken to have sat out may have won.
  const playing = dealt.filter((p) => results[p]?.kind !== "sat-out" || !missing.length);
  const player = await askWhoWentOut(game, playing);
  if (player) wentOut(shownGame() ?? game, player, false);
}

/** A figure on the score sheet links straight to its keypad. */
function openLinkedEntry() {
  const player = location.hash.match(/^#cards-(\d+)$/)?.[1];
  if (!player) return;
  history.replaceState(null, "", location.pathname);
  /** @type {HTMLElement | null} */ (
    document.querySelector(`#row-${player} [data-do=cards]`)
  )?.click();
}
