// The board as this phone works it out. It mirrors templates/board/.

import { stateOf } from "../sync/following.js";
import { isCutOff, withOwnSaves } from "../sync/game.js";
import { currentHand } from "../sync/hands.js";
import { unsent } from "../sync/outbox.js";
import { _, locale, ngettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { fill, find, make, say } from "../ui/page.js";
import { listed, nameOf } from "../ui/words.js";
import { control } from "./controls.js";
import { firstPlayer, lastDayTogether, playingNow } from "./first-player.js";
import { packedIn, playedIn, today } from "./games.js";
import { expectedNext } from "./own-buttons.js";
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
  const mark = isOwn && make("small", _("Offline · worked out on this phone"));

  const banner = game.over
    ? verdict(played, isWhole, mark)
    : isWhole && firstBanner(whoGoesFirst(games, packedIn(section), day), game, isOwn);
  const rematch = game.over && nextGame(played, stateOf(section), day);
  const isFresh = played.day === day;
  fill(
    board,
    !isFresh && rematch,
    banner,
    ...unfinished(played, hand.number),
    standingsTable(played, isWhole),
    links(played, hand),
    isFresh && rematch,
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
  const headline = status(_("%(name)s goes first", { name: nameOf(game, player) }));
  const clockwise = _("clockwise");
  const words = make(
    "div",
    headline,
    make("small", `${reason} · ${isOwn ? MARK : `${clockwise}\u00a0↻`}`),
  );
  return make(`div.confirmed.banner${isOwn ? ".unconfirmed" : ""}`, markOf(game, player), words);
}

/**
 * @param {Played} played
 * @param {boolean} isWhole
 * @param {HTMLElement | false} mark
 */
function verdict({ game, sheet }, isWhole, mark) {
  const winners = winnersAmong(standings(sheet));
  if (!isWhole) {
    const why = _("This phone has only part of a hand, so it can't say who won.");
    return make("div.verdict.waiting", status(_("The game has ended")), make("small", why));
  }
  if (!winners.length) return make("div.verdict.waiting", status(_("No hands were played")));
  const [{ total, averagedOver }] = winners;
  const names = listed(winners.map((winner) => titleOf(game, winner)));
  const score = averagedOver ? perHand(total, averagedOver) : figure(total);
  const [before, bold, after] = ngettext(
    "<b>%(score)s</b> after %(num)s hand",
    "<b>%(score)s</b> after %(num)s hands",
    sheet.hands.length,
    { score },
  ).split(/<\/?b>/);
  return make(
    `div.verdict${mark ? ".unconfirmed" : ""}`,
    make("div.winners", ...winners.flatMap(({ members }) => members.map((p) => markOf(game, p)))),
    status(ngettext("%(names)s wins", "%(names)s share the win", winners.length, { names })),
    make("small", before, make("b", bold), after),
    mark,
  );
}

/** @param {...(string | Node)} words */
function status(...words) {
  const line = make("p", ...words);
  line.setAttribute("role", "status");
  return line;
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
        "p.notice",
        _("Hand %(number)s is unfinished here, and isn't counted.", { number }),
        control(
          "button.link.writers",
          _("Finish hand %(number)s", { number }),
          "finish-hand",
          number,
        ),
        control("button.link.writers", _("Void hand %(number)s", { number }), "void-hand", number),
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
  return make(
    "div.links.writers",
    control("button.link", _("Next hand"), "next-hand"),
    !!last &&
      (game.over || !hand.begun) &&
      control("button.link", _("Fix hand %(number)s", { number: last }), "fix-hand", last),
    game.over
      ? control("button.link", goalReached(sheet) ? _("Play on") : _("Reopen"), "reopen")
      : control("button.link", ending, "end"),
  );
}

/**
 * @param {Played} played
 * @param {Game} servers the game whose names this phone has
 * @param {string} today
 */
function nextGame(played, servers, today) {
  const expected = expectedNext(played, today);
  const ticks = Object.keys(servers.names).map((player) => {
    const tick = Object.assign(document.createElement("input"), {
      type: "checkbox",
      value: player,
    });
    tick.defaultChecked = expected.includes(Number(player));
    return make("label", tick, make("bdi", nameOf(servers, Number(player))));
  });
  const isFresh = played.day === today;
  const start = control(isFresh ? "button" : "button.primary", _("Start offline"), "play-again");
  start.toggleAttribute("data-again", isFresh);
  const list = make(
    "fieldset",
    make("legend", _("Who's playing the next game?")),
    make("div.ticks", ...ticks),
  );
  return make("div.sheet.stack.writers", list, start);
}
