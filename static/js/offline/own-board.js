// The board as this phone works it out. Its markup is the server's, in templates/board/_parts.html.

import { isCutOff, withOwnSaves } from "../sync/game.js";
import { currentHand } from "../sync/hands.js";
import { unsent } from "../sync/outbox.js";
import { _, locale, ngettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { fill, find, make, say } from "../ui/page.js";
import { fromTemplate, link } from "../ui/template.js";
import { listed, nameOf } from "../ui/words.js";
import { firstPlayer, lastDayTogether, playingNow } from "./first-player.js";
import { packedIn, playedIn, today } from "./games.js";
import { handBack, nextGameForm } from "./next-game.js";
import { counts, isUnfinished, playersOf } from "./scoring.js";
import { standingsTable, titleOf } from "./standings-table.js";
import { goalReached, handsPlayed, standings, winnersAmong } from "./standings.js";
import { dated, figure, perHand } from "./wording.js";

// Translators: marks totals that the server has yet to confirm. It follows " · ".
const MARK = _("worked out on this phone");

/** @type {OwnScorer["paint"]} */
export function paint(section) {
  const [board, words] = [find(".own-board", section), find(".own-words", section)];
  const games = isCutOff() || unsent().some(({ action }) => action) ? playedIn(section) : [];
  if (!isCutOff() && games.length < 2) {
    handBack(section);
    fill(board);
    return void say(words, "");
  }
  const last = games[games.length - 1];
  const played = { ...last, game: withOwnSaves(last.game) };
  const { game, sheet, saves } = played;
  const [hand, day] = [currentHand(game), today()];
  const isOwn = !!saves.length || games.length > 1;
  const next = sheet.game.hands.filter((hand) => hand.void || counts(hand)).pop()?.number ?? 0;
  const isWhole = !played.inPart.length && (game.over || hand.number === next + 1);

  const banner = game.over
    ? verdict(played, isWhole, isOwn)
    : isWhole && firstBanner(whoGoesFirst(games, packedIn(section), day), game, isOwn);
  const rematch = game.over && nextGameForm(played, day);
  const isFresh = played.day === day;
  fill(
    board,
    !isFresh && rematch,
    banner,
    ...standingsTable(played, isWhole),
    links(played, hand),
    isFresh && rematch,
    ...unfinished(played, hand.number),
  );
  const when = game.over ? dated(played.day, day) : _("hand %(number)s", { number: hand.number });
  say(words, [played.title, when, goal(sheet)].join(" · "));
  const uncounted = saves.filter((c) => c.entries.length && !counts(sheet.game.hands[c.hand - 1]));
  return { hasBanner: !!banner, uncounted };
}

/** @param {ScoreSheet} sheet */
function goal({ game: { rules, playOn }, hands: { length } }) {
  const lowestWins = rules.method === "own-cards";
  const whoWins = lowestWins ? _("lowest wins") : _("highest wins");
  const points = rules.target.toLocaleString(locale);
  /** @param {string} end */
  const until = (end) => `${end} · ${whoWins}`;
  if (playOn) return until(_("playing on"));
  if (rules.ending === "hands") {
    return until(
      _("%(played)s of %(hands)s played", {
        played: length,
        hands: rules.hands_to_play,
      }),
    );
  }
  if (rules.ending === "elimination") return _("out at %(points)s", { points });
  if (rules.ending !== "target") return whoWins;
  return lowestWins
    ? until(_("ends at %(points)s", { points }))
    : _("first to %(points)s", { points });
}

/**
 * Nothing, where that rests on games which only the server has.
 * @param {Played[]} games
 * @param {PackedRecord} packed
 * @param {string} today
 */
function whoGoesFirst(games, { lastTime, tookOver, day: serversDay, hands: serversHands }, today) {
  const { sheet } = games[games.length - 1];
  const history = lastTime ? [{ ...lastTime, finals: { ...lastTime.finals } }] : [];
  games.slice(0, -1).forEach(({ sheet: { game, players, totals }, day }, at) => {
    if (history[0]?.day !== day) history.unshift({ day, finals: {} });
    for (const player of players.filter((p) => handsPlayed(games[at].sheet, [p]))) {
      const [name, total] = [game.names[player], totals[player]];
      const badness = game.rules.method === "own-cards" ? total : -total;
      history[0].finals[player] = { name, total, badness, game: -1 - at };
    }
  });
  if (!sheet.hands.length && /highest/.test(sheet.game.rules.first_player)) {
    const seated = playingNow(sheet);
    const past = lastDayTogether(seated, history);
    const knowsAll = !serversHands.length && !lastTime;
    const lacksSome = past && past.day === serversDay && seated.some((p) => !past.finals[p]);
    if (!knowsAll && (!past || (lacksSome && games.length > 1))) return undefined;
    // Totals from before a split count too, and only the server has them.
    if (tookOver && seated.some((p) => past?.finals[p]?.game === -1)) return undefined;
    if (games.slice(0, -1).some(({ inPart, game }) => inPart.length || !game.over))
      return undefined;
  }
  return firstPlayer(sheet, history, today);
}

/**
 * @param {ReturnType<typeof firstPlayer>} first
 * @param {Game} game
 * @param {boolean} isOwn
 */
function firstBanner(first, game, isOwn) {
  if (!first) return undefined;
  const [player, reason] = first;
  const clockwise = _("clockwise");
  return fromTemplate("banner", {
    classes: isOwn ? "confirmed unconfirmed" : "confirmed",
    first: player,
    mark: markOf(game, player),
    headline: _("%(name)s goes first", { name: nameOf(game, player) }),
    detail: `${reason} · ${isOwn ? MARK : `${clockwise}\u00a0↻`}`,
  });
}

/**
 * @param {Played} played
 * @param {boolean} isWhole
 * @param {boolean} isOwn
 */
function verdict({ game, sheet, day }, isWhole, isOwn) {
  const winners = winnersAmong(standings(sheet));
  if (!isWhole || !winners.length) {
    const why = _("This phone has only part of a hand, so it can't say who won.");
    const headline = isWhole ? _("No hands were played") : _("The game has ended");
    const detail = !isWhole && make("small", why);
    return fromTemplate("outcome", { classes: "waiting", headline, detail });
  }
  const [{ total, averagedOver }] = winners;
  const names = listed(winners.map((winner) => titleOf(game, winner)));
  const [before, bold, after] = ngettext(
    "<b>%(score)s</b> after %(num)s hand",
    "<b>%(score)s</b> after %(num)s hands",
    sheet.hands.length,
    { score: averagedOver ? perHand(total, averagedOver) : figure(total) },
  ).split(/<\/?b>/);
  const when = isOwn ? MARK : dated(day, today());
  return fromTemplate("outcome", {
    classes: isOwn && "unconfirmed",
    marks: winners.flatMap(({ members }) => members.map((player) => markOf(game, player))),
    headline: ngettext("%(names)s wins", "%(names)s share the win", winners.length, { names }),
    detail: make("small", before, make("b", bold), after, ` · ${when}`),
  });
}

/**
 * A phone that holds only its owner's entries has nothing to finish.
 * @param {Played} played
 * @param {number} current
 */
function unfinished({ game, sheet }, current) {
  return sheet.game.hands
    .filter(
      (hand) => isUnfinished(hand) && playersOf(hand)[1] && (game.over || hand.number < current),
    )
    .map(({ number }) =>
      make(
        "p.message",
        _("Hand %(number)s is unfinished here, and isn't counted.", { number }),
        link(_("Finish hand %(number)s", { number }), "finish-hand", { hand: number }),
        link(_("Void hand %(number)s", { number }), "void-hand", { hand: number }),
      ),
    );
}

/**
 * @param {Played} played
 * @param {Hand} hand
 */
function links({ game, sheet }, hand) {
  const last = sheet.hands[sheet.hands.length - 1]?.hand.number;
  const ending = sheet.game.rules.ending === "day" ? _("End the day") : _("End the game");
  // With no server, only the service worker has other pages and scripts.
  const home = navigator.serviceWorker && Object.assign(make("a", _("Your tables")), { href: "/" });
  return make(
    "div.links",
    link(_("Next hand"), "next-hand"),
    home && game.over && !!last && fromTemplate("picture"),
    !!last &&
      (game.over || !hand.begun) &&
      link(_("Fix hand %(number)s", { number: last }), "fix-hand", { hand: last }),
    game.over
      ? link(goalReached(sheet) ? _("Play on") : _("Reopen"), "reopen")
      : link(ending, "end"),
    !game.over && link(_("Deal someone in"), "deal-in"),
    !game.over && game.countsWins && link(_("Left for today"), "leave"),
    home,
  );
}
