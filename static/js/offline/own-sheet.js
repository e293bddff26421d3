// The score sheets of the games that this phone has in hand. It mirrors templates/games/show.html.

import { openEntry } from "../board/entering.js";
import { withOwnSaves } from "../sync/game.js";
import { _, pgettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { button, data, make } from "../ui/page.js";
import { handTitle } from "../ui/words.js";
import { having } from "./controls.js";
import { today } from "./games.js";
import { fixHand } from "./own-buttons.js";
import { inOrder, playersOf, winnerOf, worth } from "./scoring.js";
import { dated, figure, signed } from "./wording.js";

/** @param {Played[]} games */
export function scoreSheets(games) {
  const about = make("div", make("h1", _("Score sheet")), make("p", _("Worked out on this phone")));
  const sheets = games.map((played, at) => {
    const title = _("Game %(number)s, %(date)s", {
      number: at + 1,
      date: dated(played.day, today()),
    });
    return games[1] ? [make("h2", title), sheetOf(played, title)] : [sheetOf(played, _("Hands"))];
  });
  const hint = [
    _("Each hand's points, with the running total below."),
    _("Tap a figure to change it."),
  ].join(" ");
  return [make("header.top", about), ...sheets.reverse().flat(), make("p.hint", hint)];
}

/**
 * @param {Played} played
 * @param {string} label
 */
function sheetOf(played, label) {
  const { game, players, totals, lines } = played.sheet;
  const rows = inOrder(game).flatMap(({ hand, adjustment }) => {
    const line = lines.find((each) => each.hand === hand && each.adjustment === adjustment);
    if (hand) return hand.void || playersOf(hand).length ? handRow(played, hand, line) : [];
    if (!line || !adjustment) return [];
    const cells = players.map((p) =>
      make(
        "td",
        ...(p in line.scores ? [make("b", signed(line.scores[p])), running(line, p)] : []),
      ),
    );
    return make("tr.adjusted", rowHeading(adjustment.label), ...cells);
  });
  if (!rows.length) return make("p.sheet.empty", _("No hands yet."));
  const names = players.map((player) =>
    make("th", markOf(played.game, player), make("bdi", game.names[player])),
  );
  const table = make(
    "table.grid.hands",
    make("thead", make("tr", make("th", _("Hand")), ...names)),
    make("tbody", ...rows),
    make(
      "tfoot",
      make("tr", rowHeading(_("Total")), ...players.map((p) => make("td", figure(totals[p])))),
    ),
  );
  const region = { tabindex: 0, role: "region", "aria-label": label };
  return having(
    make("div.sheet.scroller", having(table, { "aria-label": _("Score sheet") })),
    region,
  );
}

/** @param {...(string | HTMLElement | false)} words */
const rowHeading = (...words) => having(make("th", ...words), { scope: "row" });

/** @type {(line: Line, player: number) => HTMLElement} */
const running = ({ totals }, player) => make("small", figure(totals[player]));

/**
 * @param {Played} played
 * @param {HandRecord} hand
 * @param {Line} [line] if it counts
 */
function handRow(played, hand, line) {
  const [game, { sheet }] = [withOwnSaves(played.game), played];
  const cells = sheet.players.map((player) => {
    const open = () => openEntry(game, hand.number, player, false);
    const entry = hand.void || data.role === "watch" ? make("span") : button("", "", open);
    const whose = _("%(name)s, hand %(number)s:", {
      name: game.names[player],
      number: hand.number,
    });
    const name = make("span.unseen", `${whose} `);
    entry.append(
      name,
      make("b", cell(sheet.game, hand, player, line)),
      line ? running(line, player) : "",
    );
    return make(player === winnerOf(hand) ? "td.won" : "td", entry);
  });
  const state = hand.void
    ? pgettext("state of a hand", "void")
    : pgettext("state of a hand", "open");
  const isFixable = !hand.void && data.role !== "watch";
  const fix = isFixable && button("", `${hand.number}`, () => fixHand(game, hand.number));
  if (fix) fix.setAttribute("aria-label", handTitle(hand.number));
  const heading = rowHeading(fix || `${hand.number}`, !line && make("small", state));
  return make(line ? "tr" : "tr.uncounted", heading, ...cells);
}

/** @type {(game: GameRecord, hand: HandRecord, player: number, line?: Line) => string} */
function cell(game, hand, player, line) {
  const [result, points] = [hand.results[player], line?.scores[player]];
  if (!playersOf(hand).includes(player)) {
    return points ? `(${figure(points)})` : !result && hand.dealt.includes(player) ? "?" : "–";
  }
  return points !== undefined
    ? figure(points)
    : result.kind === "out"
      ? pgettext("score sheet", "out")
      : `${worth(game, result)}`;
}
