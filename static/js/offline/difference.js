// Once the server has everything, says where its totals are not those that this phone showed.

import { shownSection } from "../sync/following.js";
import { isCutOff, shownGame } from "../sync/game.js";
import { unsent } from "../sync/outbox.js";
import { read, write } from "../sync/store.js";
import { _ } from "../ui/i18n.js";
import { announce, button, fill, find, findAll, make, on } from "../ui/page.js";
import { nameOf } from "../ui/words.js";
import { packedIn, replay } from "./replay.js";
import { figure } from "./wording.js";

/** @typedef {{game: GameId, after: string, hand: number, totals?: Totals}} Shown */

export function watchForDifferences() {
  const place = find("#conflicts").appendChild(make("div"));
  on("delivered", (/** @type {[Change, Answer]} */ [{ action }, { totals }]) => {
    if (action?.kind === "start" && totals) compare(true, action.totals, totals);
  });
  on("changed", () => {
    if (isCutOff()) noteWhatIsShown();
    else if (!unsent().length) compareWhatWasShown();
    const text = read("difference");
    fill(place, text && make("div.stack", text, button("", _("OK"), dismiss)));
  });
}

function dismiss() {
  write("difference", undefined);
  announce("changed");
}

/** Only after a change of its own: while they are being sent, the server's news creeps in. */
function noteWhatIsShown() {
  const after = unsent().pop()?.id;
  if (!after || read("worked-out")?.after === after) return;
  const [{ game, sheet, inPart }] = replay(shownSection()).slice(-1);
  const hand = sheet.hands[sheet.hands.length - 1]?.hand.number ?? 0;
  const isClaimed = hand >= game.hand && !inPart.some((number) => number < hand);
  write("worked-out", { game: game.id, after, hand, totals: isClaimed ? sheet.totals : undefined });
}

function compareWhatWasShown() {
  /** @type {Shown | undefined} */
  const shown = read("worked-out");
  if (!shown) return;
  write("worked-out", undefined);
  const section = findAll("[data-game]").find(({ id }) => id === `game-${shown.game}`);
  if (!section) return;
  // Hands that others have played since are no difference.
  const { hands } = replay(section)[0].sheet;
  const then = hands.slice(0, -1).find(({ hand }) => hand.number === shown.hand);
  compare(false, shown.totals, then?.totals ?? packedIn(section).totals);
}

/**
 * @param {boolean} isEarlierGame
 * @param {Totals | undefined} mine
 * @param {Totals} theirs
 */
function compare(isEarlierGame, mine = {}, theirs) {
  const lines = Object.keys(mine)
    .map(Number)
    .filter((player) => player in theirs && theirs[player] !== mine[player])
    .map((p) => {
      const values = {
        name: nameOf(shownGame(), p),
        right: figure(theirs[p]),
        shown: figure(mine[p]),
      };
      // Translators: "Ann has 77, not 70": points by the server, and as this phone had them.
      return _("%(name)s has %(right)s, not %(shown)s", values);
    });
  const list = lines.join("; ");
  const news = isEarlierGame
    ? _("This phone's working differs from an earlier game's totals: %(list)s. The log says why.", {
        list,
      })
    : _("This phone's working differs from the table's totals: %(list)s. The log says why.", {
        list,
      });
  if (lines.length) write("difference", [read("difference"), news].filter(Boolean).join(" "));
}
