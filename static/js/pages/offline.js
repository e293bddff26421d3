// All that a board needs to go on with no server. It is fetched once the board is usable.

import "../main.js";
import { playedIn } from "../offline/games.js";
import { paint } from "../offline/own-board.js";
import { buttons } from "../offline/own-buttons.js";
import { paintRing } from "../offline/ring.js";
import { keepRoster } from "../offline/roster.js";
import { keepTabsReady, open } from "../offline/tabs.js";
import { showNewTotals } from "../offline/totals.js";
import { stateOf } from "../sync/following.js";
import { isCutOff, useOwnScorer } from "../sync/game.js";
import { unsent } from "../sync/outbox.js";
import { on } from "../ui/page.js";

/** @param {HTMLElement} section */
function games(section) {
  const isAhead = isCutOff() || unsent().some((save) => save.action);
  return isAhead ? playedIn(section).map(({ game }) => game) : [stateOf(section)];
}

/** @type {OwnScorer["adorn"]} */
function adorn(section, board, game) {
  paintRing(section, game);
  showNewTotals(board, game);
}

keepTabsReady();
on("changed", keepRoster);
useOwnScorer({ games, paint, adorn, buttons, open });
