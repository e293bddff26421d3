import { make } from "./page.js";

/**
 * The twin of the `mark` macro in templates/parts.html.
 * @param {Game} game
 * @param {number} player
 */
export function markOf(game, player) {
  const [text, colour] = game.marks[player] ?? ["?", 0];
  const mark = make(`i.mark.c${colour}`);
  mark.dataset.mark = text;
  mark.setAttribute("aria-hidden", "true");
  return mark;
}
