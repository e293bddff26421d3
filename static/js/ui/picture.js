// Draws the result that the board is showing as a picture, for a group chat.

import { find, findAll } from "./page.js";

const [WIDTH, MARGIN, HEAD, ROW] = [1080, 72, 340, 108];
const ONE_LINE = 30; // letters of the headline
const [PAPER, INK, MUTED, GOLD] = ["#1b1b1f", "#f4f2ea", "#a9abb6", "#ffd23f"];

/**
 * @param {HTMLElement} board
 * @returns {Promise<Blob | null>}
 */
export function pictureOf(board) {
  const rows = findAll("tbody tr", find(".standings", board));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH, HEAD + rows.length * ROW + MARGIN / 2];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(selector: string, within?: ParentNode) => string} */
  const textOf = (selector, within = board) => find(selector, within)?.innerText.trim() ?? "";
  /** @type {(text: string, x: number, y: number, size: number, colour: string, room?: number) => void} */
  const write = (text, x, y, size, colour, room = WIDTH - 2 * MARGIN) => {
    const font = (/** @type {number} */ px) => `${colour === MUTED ? 400 : 700} ${px}px sans-serif`;
    pen.font = font(size);
    pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  };

  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.textBaseline = "middle";
  const details = findAll("small", find(".verdict", board)).map((each) => each.innerText);
  const isOverall = board.matches(".overall");
  const news = textOf(isOverall ? ".hint" : ".news").replace(/\s+/g, " ");
  const words = textOf(".verdict p").split(" ");
  const half = words.join(" ").length > ONE_LINE ? Math.ceil(words.length / 2) : words.length;
  write(textOf("h1", board.closest(".game") ?? board), MARGIN, 70, 40, MUTED);
  write(
    words.slice(0, half).join(" "),
    MARGIN,
    words[half] ? 132 : 164,
    words[half] ? 56 : 104,
    GOLD,
  );
  write(words.slice(half).join(" "), MARGIN, 196, 56, GOLD);
  write(
    isOverall ? [textOf(".top p"), ...details].join(" · ") : details.join(" · "),
    MARGIN,
    252,
    36,
    MUTED,
  );
  write(news, MARGIN, 300, 36, MUTED);
  rows.forEach((row, place) => {
    const [y, mark] = [HEAD + (place + 0.5) * ROW, find(".mark", row)];
    if (mark) {
      pen.fillStyle = getComputedStyle(mark).backgroundColor;
      pen.beginPath();
      pen.arc(MARGIN + 40, y, 40, 0, 2 * Math.PI);
      pen.fill();
      pen.textAlign = "center";
      write(mark.dataset.mark ?? "", MARGIN + 40, y, 38, "#fff", 64);
    }
    const colour = row.matches(".leader") ? GOLD : INK;
    pen.textAlign = "left";
    write(textOf("bdi", row), MARGIN + (mark ? 108 : 0), y, 52, colour, 600);
    pen.textAlign = "right";
    write(textOf(".total", row), WIDTH - MARGIN, y, 60, colour, 210);
  });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
