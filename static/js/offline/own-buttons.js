// What the board's buttons do when there is no server to ask.

import { crown, openEntry } from "../board/entering.js";
import { act, record } from "../sync/game.js";
import { currentHand, handOf } from "../sync/hands.js";
import { _ } from "../ui/i18n.js";
import { ask } from "../ui/question.js";
import { nameOf } from "../ui/words.js";
import { inHand } from "./games.js";
import { expectedNext, freePeople, start } from "./next-game.js";
import { newcomersNamed } from "./roster.js";
import { isUnfinished } from "./scoring.js";

/** @type {OwnScorer["buttons"]} */
export const buttons = {
  "fix-hand": (game, player, source) => fixHand(game, Number(source?.dataset.hand)),
  "finish-hand": (game, player, source) => {
    const { number, missing } = handOf(game, Number(source?.dataset.hand));
    return missing[0] ? openEntry(game, number, missing[0], false) : fixHand(game, number);
  },
  "void-hand": (game, player, source) => act(game, { kind: "void" }, Number(source?.dataset.hand)),
  arrive: (game, player) => comeBack(game, player),
  end,
  reopen: (game) => act(game, { kind: "reopen" }),
  "deal-in": dealIn,
  leave,
  "new-day": (game) => start(game, expectedNext(inHand(), ""), game.hasTeams),
};

/**
 * @param {Game} game
 * @param {number} number
 */
export async function fixHand(game, number) {
  /** @type {[string, number][]} */
  const names = handOf(game, number).dealt.map((each) => [nameOf(game, each), each]);
  const question = game.countsWins
    ? _("Who went out in hand %(number)s?", { number })
    : _("Whose entry in hand %(number)s?", { number });
  const player = await ask(question, [...names, [_("Void this hand"), 0]]);
  if (player && game.countsWins) crown(game, number, player, false);
  else if (player) openEntry(game, number, player, false);
  else if (player === 0) act(game, { kind: "void" }, number);
}

/** @param {Game} game one with no keypad to say so on */
async function leave(game) {
  const player = await ask(
    _("Left for today"),
    game.seated.map((each) => [nameOf(game, each), each]),
  );
  if (player) act(game, { kind: "leave", player });
}

/** @param {Game} game */
async function dealIn(game) {
  /** @type {[string, number][]} */
  const names = freePeople().flatMap(([p, name]) => (game.seated.includes(p) ? [] : [[name, p]]));
  const player = await ask(_("Deal someone in"), [...names, [_("Someone new"), 0]]);
  if (player) return comeBack(game, player);
  const typed = player === 0 && prompt(_("Someone new"));
  for (const each of (typed && newcomersNamed(typed)) || []) comeBack(game, each.player, [each]);
}

/**
 * @param {Game} game
 * @param {number} player
 * @param {Save["newcomers"]} [newcomers]
 */
function comeBack(game, player, newcomers) {
  const { number, begun, results } = currentHand(game);
  const stopsSittingOut = !begun && results[player];
  const entries = stopsSittingOut ? [{ player, result: null, replaces: results[player] }] : [];
  record(game, number, entries, { action: { kind: "return", player }, newcomers });
}

/** @param {Game} game */
async function end(game) {
  const open = inHand().sheet.game.hands.find(isUnfinished);
  const warning = _("Hand %(number)s is unfinished, and won't count as it stands.", {
    number: open?.number,
  });
  if (!open || (await ask(warning, [[_("End anyway"), true]]))) act(game, { kind: "end" });
}
