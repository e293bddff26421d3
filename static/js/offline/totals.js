// When totals change, rows glide to their new places and a screen reader is told.

import { _ } from "../ui/i18n.js";
import { find, findAll } from "../ui/page.js";

const GENTLY = { duration: 400, easing: "ease-out" };

/** @type {{game: GameId, players: string[], totals: string[]} | undefined} */
let before;

/**
 * @param {HTMLElement} board
 * @param {Game} game
 */
export function showNewTotals(board, game) {
  const rows = findAll("tr[data-player]", board);
  const players = rows.map((row) => row.dataset.player ?? "");
  const totals = rows.map(
    (row) => `${find("bdi", row).textContent} ${find(".total", row).textContent}`,
  );
  const was = before;
  before = { game: game.id, players, totals };
  if (!was || `${was.totals}` === `${totals}`) return;
  const list = totals.join(", ");
  // Translators: read aloud, as "Totals: Ann 27, Ben 50."
  find("#announcer").textContent = _("Totals: %(list)s.", { list });
  if (was.game !== game.id || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  rows.forEach((row, place) => {
    const from = was.players.indexOf(players[place]);
    const distance = (rows[from] ?? row).offsetTop - row.offsetTop;
    // Only the words move: the buttons stay where a finger expects them.
    for (const cell of findAll("th, .total", row)) {
      const opacity = was.totals[from] === totals[place] ? 1 : 0.2;
      cell.animate(
        { transform: [`translateY(${distance}px)`, "none"], opacity: [opacity, 1] },
        GENTLY,
      );
    }
  });
}
