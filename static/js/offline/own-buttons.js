// What the board's buttons do when there is no server to ask.

import { openEntry } from "../board/entering.js";
import { shownSection } from "../sync/following.js";
import { act, record } from "../sync/game.js";
import { currentHand, handOf } from "../sync/hands.js";
import { _ } from "../ui/i18n.js";
import { findAll } from "../ui/page.js";
import { ask } from "../ui/question.js";
import { toast } from "../ui/toast.js";
import { nameOf } from "../ui/words.js";
import { packedIn, playedIn } from "./games.js";
import { isUnfinished } from "./scoring.js";

/** @type {OwnScorer["buttons"]} */
export const buttons = {
  "fix-hand": (game, player, source) => fixHand(game, Number(source?.dataset.hand)),
  "finish-hand": (game, player, source) => {
    const { number, missing } = handOf(game, Number(source?.dataset.hand));
    return missing[0] ? openEntry(game, number, missing[0], false) : fixHand(game, number);
  },
  "void-hand": (game, player, source) => act(game, { kind: "void" }, Number(source?.dataset.hand)),
  arrive: comeBack,
  end,
  reopen: (game) => act(game, { kind: "reopen" }),
  "new-day": (game) => start(game, expectedNext(inHand(), "")),
  "play-again": (game) => {
    const ticked = findAll(".own-board :checked", shownSection());
    start(
      game,
      ticked.map((tick) => Number(tick.getAttribute("value"))),
    );
  },
};

/**
 * Someone who left for today is back tomorrow.
 * @param {Played} played
 * @param {string} today
 */
export const expectedNext = ({ sheet, day }, today) =>
  sheet.game.seats
    .filter(({ player, away }) => sheet.players.includes(player) && (day !== today || !away))
    .map(({ player }) => player);

const inHand = () => playedIn(shownSection()).slice(-1)[0];

/**
 * @param {Game} game
 * @param {number} number
 */
export async function fixHand(game, number) {
  /** @type {[string, number][]} */
  const names = handOf(game, number).dealt.map((each) => [nameOf(game, each), each]);
  const question = _("Whose entry in hand %(number)s?", { number });
  const player = await ask(question, [...names, [_("Void this hand"), 0]]);
  if (player) openEntry(game, number, player, false);
  else if (player === 0) act(game, { kind: "void" }, number);
}

/**
 * @param {Game} game
 * @param {number} player
 */
function comeBack(game, player) {
  if (!inHand().sheet.game.seats.some((seat) => seat.player === player)) {
    return toast(() => ({ text: _("Joining a game needs the server."), bad: true }));
  }
  const { number, begun, results } = currentHand(game);
  const stopsSittingOut = !begun && results[player];
  const entries = stopsSittingOut ? [{ player, result: null, replaces: results[player] }] : [];
  record(game, number, entries, { action: { kind: "return", player } });
}

/** @param {Game} game */
async function end(game) {
  const open = inHand().sheet.game.hands.find(isUnfinished);
  const warning = _("Hand %(number)s is unfinished, and won't count as it stands.", {
    number: open?.number,
  });
  if (!open || (await ask(warning, [[_("End anyway"), true]]))) act(game, { kind: "end" });
}

/**
 * @param {Game} game
 * @param {number[]} ticked
 */
function start(game, ticked) {
  if (ticked.length < 2)
    return toast(() => ({ text: _("A game needs at least two players."), bad: true }));
  const [{ sheet }, packed] = [inHand(), packedIn(shownSection())];
  const players = packed.seats
    .map(([player]) => player)
    .filter((player) => ticked.includes(player));
  const teams = players.map(
    (p) => sheet.game.seats.find((seat) => seat.player === p)?.team ?? null,
  );
  const keepsTeams = teams.every(Boolean) && new Set(teams).size > 1;
  act(game, {
    kind: "start",
    seats: players.map((player, at) => [player, keepsTeams ? teams[at] : null]),
    lot: players[Math.floor(Math.random() * players.length)],
    rules: (packed.next?.[1] ?? packed.rules).fingerprint,
  });
}
