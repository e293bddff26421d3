// The standings' rows. scorekeeper/web/presenters/board.py words the server's.

import { _, ngettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { fromTemplate } from "../ui/template.js";
import { nameOf } from "../ui/words.js";
import { playersOf, winnerOf, worth } from "./scoring.js";
import { handsPlayed, standings, winnersAmong } from "./standings.js";
import { figure, perHand, signed } from "./wording.js";

const MOST_PIPS = 10;

/** @type {(game: Game, standing: Standing) => string} */
export const titleOf = (game, { team, members }) =>
  team ? _("Team %(team)s", { team }) : nameOf(game, members[0]);

/**
 * @param {Played} played
 * @param {boolean} isWhole or else the last hand that counts here may not be the table's last
 */
export function standingsTable(played, isWhole) {
  const { game, sheet } = played;
  const order = standings(sheet);
  const winners = winnersAmong(order);
  const rows = order.flatMap((standing) => {
    const { team, members, total, rank, averagedOver } = standing;
    const ranked = {
      classes: winners.includes(standing) && winners.length < order.length ? "leader" : "",
      place: !!sheet.hands.length && (rank ?? "–"),
      progress: progress(played, total),
    };
    const ofMembers = members.map((player) =>
      fromTemplate("row", {
        ...(team ? { classes: "member" } : ranked),
        player,
        mark: markOf(game, player),
        name: game.names[player],
        notes: notes(played, player, isWhole),
        total: totalOf(sheet, player),
        buttons: buttons(played, player).map((id) =>
          fromTemplate(id, { name: game.names[player] }),
        ),
      }),
    );
    if (!team) return ofMembers;
    const ofTeam = fromTemplate("row", {
      ...ranked,
      classes: `team ${ranked.classes}`,
      name: titleOf(game, standing),
      notes: !!averagedOver && perHand(total, averagedOver),
      total: figure(total),
    });
    return [ofTeam, ...ofMembers];
  });
  const needsHalf = game.lowestWins && sheet.game.rules.missed_hand === "nothing";
  return [
    fromTemplate("standings", { classes: game.over && "final", rows }),
    needsHalf && order.some(({ rank }) => !rank) && fromTemplate("unranked"),
  ];
}

/** @type {(sheet: ScoreSheet, player: number) => string} */
const totalOf = (sheet, player) =>
  sheet.totals[player] || handsPlayed(sheet, [player]) || !sheet.hands.length
    ? figure(sheet.totals[player])
    : "–";

/** @type {(played: Played, total: number) => HTMLElement | false} */
function progress({ game, sheet }, total) {
  const [{ ending, target }, value] = [sheet.game.rules, Math.max(total, 0)];
  if (game.over || !/target|elimination/.test(ending)) return false;
  return game.countsWins && target <= MOST_PIPS
    ? fromTemplate("pips", { target, dots: "●".repeat(value).padEnd(target, "○") })
    : fromTemplate("bar", { target, value });
}

/** @type {(sheet: ScoreSheet, player: number) => boolean} */
const isAway = ({ game }, player) => game.seats.some((seat) => seat.player === player && seat.away);

/** @type {(played: Played, player: number) => string[]} */
function buttons({ game, sheet }, player) {
  if (game.over) return [];
  return isAway(sheet, player) ? ["back"] : game.countsWins ? ["out"] : ["cards", "out"];
}

/** @type {(played: Played, player: number, isWhole: boolean) => string} */
function notes({ game, sheet }, player, isWhole) {
  const [played, all] = [handsPlayed(sheet, [player]), sheet.hands.length];
  const number = sheet.eliminated[player];
  if (number) return _("out after hand %(number)s", { number });
  const hasNews = isWhole && !game.over && !game.countsWins;
  const news = isAway(sheet, player) ? _("left") : hasNews && lastHand(sheet, player);
  const share = ngettext("%(some)s of %(num)s hand", "%(some)s of %(num)s hands", all, {
    some: played,
  });
  return [news, played < all && share].filter(Boolean).join(" · ");
}

/** @type {(sheet: ScoreSheet, player: number) => string} */
function lastHand(sheet, player) {
  const { hand, scores } = sheet.hands[sheet.hands.length - 1] ?? {};
  if (!hand) return "";
  const [points, result] = [scores[player] ?? 0, hand.results[player]];
  const gain = points ? signed(points) : "";
  if (player === winnerOf(hand)) {
    return gain ? _("went out %(points)s", { points: gain }) : _("went out");
  }
  if (!playersOf(hand).includes(player) || result.kind === "in-pile") return gain;
  if (result.kind === "knocked-out") {
    return gain ? _("knocked out %(points)s", { points: gain }) : _("knocked out");
  }
  return sheet.game.rules.method === "own-cards"
    ? signed(points)
    : _("held %(points)s", { points: worth(sheet.game, result) });
}
