// What the phone's scorer makes of a game, in the shape that the test compares.

import { firstPlayer } from "../../static/js/offline/first-player.js";
import { unpack } from "../../static/js/offline/record.js";
import { score } from "../../static/js/offline/scoring.js";
import { goalReached, standings, winnersAmong } from "../../static/js/offline/standings.js";

export function outcome({ game, packed, today }) {
  const sheet = score(unpack(game, { ...packed, totals: undefined }));
  const order = standings(sheet);
  return {
    totals: sheet.totals,
    order: order.map(({ members, rank }) => [members, rank ?? null]),
    winners: winnersAmong(order).map(({ members }) => members),
    over: goalReached(sheet),
    first: firstPlayer(sheet, packed.lastTime ? [packed.lastTime] : [], today) ?? null,
  };
}
