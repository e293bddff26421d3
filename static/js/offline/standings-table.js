// The twin of templates/board/_standings.html.

import { _, ngettext, pgettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { make } from "../ui/page.js";
import { nameOf } from "../ui/words.js";
import { control, having } from "./controls.js";
import { playersOf, winnerOf, worth } from "./scoring.js";
import { handsPlayed, standings, winnersAmong } from "./standings.js";
import { figure, perHand, signed } from "./wording.js";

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
    const leads = winners.includes(standing) && winners.length < order.length ? ".leader" : "";
    const { team, members, total, rank, averagedOver } = standing;
    const place = make("td.place", !!sheet.hands.length && `${rank ?? "–"}`);
    const bar = progress(played, total);
    const ofMembers = members.map((player) => {
      const cells = row(
        team ? "tr.member" : `tr${leads}`,
        team ? make("td.place") : place,
        [
          markOf(game, player),
          make("b", make("bdi", game.names[player])),
          make("small", notes(played, player, isWhole)),
          !team && bar,
        ],
        sheet.totals[player],
        buttons(played, player),
      );
      return having(cells, { "data-player": player });
    });
    if (!team) return ofMembers;
    const average = !!averagedOver && make("small", perHand(total, averagedOver));
    return [
      row(`tr.team${leads}`, place, [make("b", titleOf(game, standing)), average, bar], total, []),
      ...ofMembers,
    ];
  });
  const headings = [pgettext("rank", "Place"), _("Player"), _("Total")].map((heading) =>
    make("th", heading),
  );
  const head = make(
    "thead.unseen",
    make("tr", ...headings, make("th.acts.writers", _("This hand"))),
  );
  const table = make(
    game.over ? "table.standings.final" : "table.standings",
    head,
    make("tbody", ...rows),
  );
  return having(table, { "aria-label": _("Standings") });
}

/**
 * @param {string} tag
 * @param {HTMLElement} place
 * @param {(HTMLElement | false)[]} title
 * @param {number} total
 * @param {HTMLElement[]} acts
 */
function row(tag, place, title, total, acts) {
  const heading = having(make("th", ...title), { scope: "row" });
  return make(
    tag,
    place,
    heading,
    make("td.total", figure(total)),
    make("td.acts.writers", ...acts),
  );
}

/** @type {(played: Played, total: number) => HTMLElement | false} */
function progress({ game, sheet }, total) {
  const { ending, target } = sheet.game.rules;
  const attributes = {
    max: target,
    value: Math.max(total, 0),
    "aria-label": _("Toward %(points)s", { points: target }),
  };
  return /target|elimination/.test(ending) && !game.over && having(make("progress"), attributes);
}

/** @type {(sheet: ScoreSheet, player: number) => boolean} */
const isAway = ({ game }, player) => game.seats.some((seat) => seat.player === player && seat.away);

/** @type {(played: Played, player: number) => HTMLElement[]} */
function buttons({ game, sheet }, player) {
  const name = game.names[player];
  if (isAway(sheet, player)) {
    return [
      having(control("button.wide", _("Back in"), "arrive"), {
        "aria-label": _("Back in: %(name)s", { name }),
      }),
    ];
  }
  return [
    having(control("button", pgettext("button", "Cards"), "cards"), {
      "aria-label": _("%(name)s's cards", { name }),
    }),
    having(control("button", pgettext("button", "Out"), "out"), {
      "aria-label": _("%(name)s went out", { name }),
    }),
  ];
}

/** @type {(played: Played, player: number, isWhole: boolean) => string} */
function notes({ game, sheet }, player, isWhole) {
  const [played, all] = [handsPlayed(sheet, [player]), sheet.hands.length];
  const number = sheet.eliminated[player];
  if (number) return _("out after hand %(number)s", { number });
  const news = isAway(sheet, player) ? _("left") : isWhole && !game.over && lastHand(sheet, player);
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
