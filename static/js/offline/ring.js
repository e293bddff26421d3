// On a wide screen: the seats in a ring, with who goes first and which way.

import { currentHand } from "../sync/hands.js";
import { markOf } from "../ui/marks.js";
import { fill, find, findAll, make } from "../ui/page.js";

const MOST_NAMED = 8;

/** @type {(section: HTMLElement, game: Game) => void} */
export function paintRing(section, game) {
  const seated = game.over ? [] : currentHand(game).dealt;
  const first = Number(findAll(".banner", section)[0]?.dataset.first);
  const seats = seated.map((player, at) => {
    const name = !seated[MOST_NAMED] && make("bdi", game.names[player]);
    const seat = make(player === first ? "span.first" : "span", markOf(game, player), name);
    const angle = (2 * Math.PI * at) / seated.length;
    seat.style.left = `${50 + 50 * Math.sin(angle)}%`;
    seat.style.top = `${50 - 50 * Math.cos(angle)}%`;
    return seat;
  });
  fill(find(".ring", section), ...seats);
}
