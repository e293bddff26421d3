// The score sheets of the games that this phone has in hand. Their markup is templates/games/_sheet.html.

import { openEntry } from "../board/entering.js";
import { withOwnSaves } from "../sync/game.js";
import { _, pgettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { data, find, make } from "../ui/page.js";
import { fromTemplate } from "../ui/template.js";
import { handTitle } from "../ui/words.js";
import { today } from "./games.js";
import { fixHand } from "./own-buttons.js";
import { inOrder, playersOf, winnerOf, worth } from "./scoring.js";
import { dated, figure, signed } from "./wording.js";

/** @param {Played[]} games */
export function scoreSheets(games) {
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
  return [fromTemplate("sheets"), ...sheets.reverse().flat(), make("p.hint", hint)];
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
    return fromTemplate("sheet-adjustment", { label: adjustment.label, cells });
  });
  if (!rows.length) return make("p.sheet.empty", _("No hands yet."));
  return fromTemplate("sheet", {
    label,
    rows,
    names: players.map((p) =>
      fromTemplate("sheet-name", { mark: markOf(played.game, p), name: game.names[p] }),
    ),
    totals: players.map((player) => make("td", figure(totals[player]))),
  });
}

/** @type {(line: Line, player: number) => HTMLElement} */
const running = ({ totals }, player) =>
  fromTemplate("sheet-total", { total: figure(totals[player]) });

/**
 * @param {Played} played
 * @param {HandRecord} hand
 * @param {Line} [line] if it counts
 */
function handRow(played, hand, line) {
  const [game, { sheet }, { number }] = [withOwnSaves(played.game), played, hand];
  /** @type {(element: HTMLElement, fix: () => unknown) => HTMLElement} */
  const leadingTo = (element, fix) => {
    const isFixable = !hand.void && data.role !== "watch";
    find("a", element).onclick = (event) => (event.preventDefault(), isFixable && fix());
    return element;
  };
  const cells = sheet.players.map((player) => {
    const entry = fromTemplate("sheet-entry", {
      classes: player === winnerOf(hand) && "won",
      whose: _("%(name)s, hand %(number)s:", { name: game.names[player], number }),
      points: cell(sheet.game, hand, player, line),
      total: line && running(line, player),
    });
    return leadingTo(entry, () => openEntry(game, number, player, false));
  });
  const state = hand.void
    ? pgettext("state of a hand", "void")
    : !line && pgettext("state of a hand", "open");
  const values = { classes: !line && "uncounted", number, label: handTitle(number), state, cells };
  return leadingTo(fromTemplate("sheet-hand", values), () => fixHand(game, number));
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
