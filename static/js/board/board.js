// Lays what only this phone knows over the board: whose it is, and what it has yet to send.

import { held } from "../keypad/cards.js";
import { serverNow } from "../sync/connection.js";
import {
  currentDeal,
  dealOf,
  isCutOff,
  mayBeYesterdays,
  shownGame,
  shownSection,
  waitingIn,
} from "../sync/game.js";
import { objection } from "../sync/outbox.js";
import { base, fill, find, findAll, make, me } from "../ui/page.js";
import { briefly, listed, nameOf } from "../ui/words.js";
import { QUICKEST_HAND_MS, lastEntryAt } from "./target.js";

/** @type {string | undefined} */
let announced;
let wasOver = true;

export function paintBoard() {
  const section = shownSection();
  const game = shownGame();
  if (!section || !game) return;
  for (const each of findAll("[data-game]")) each.hidden = each !== section;
  section.classList.toggle("new-day", typeof game.id === "string");

  const deal = currentDeal(game);
  const own = waitingIn(game);
  // An entry that is simply on its way would only make the page flicker.
  const unsent = isCutOff() || own.some(objection) ? own : [];
  for (const row of findAll("tr[data-player], li[data-player]", section)) {
    paintNotes(row, game, unsent);
    if (!game.correcting) paintButtons(row, game, deal);
  }
  if (game.correcting) return;
  paintBanner(find(".local", section), game, deal, unsent);
  paintOwnButtons(section, game, deal);
  announceTotals(section);
  find(".tabs a:nth-child(2)").setAttribute("href", `${base}games/${parseInt(String(game.id))}`);
  if (game.over && !wasOver) scrollTo(0, 0);
  wasOver = game.over;
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Change[]} unsent
 */
function paintNotes(row, game, unsent) {
  const player = Number(row.dataset.player);
  if (player === me && !find(".you", row)) find("b", row).append(make("span.you", "you"));

  const own = unsent.filter((change) => change.entries.some((claim) => claim.player === player));
  const results = [...new Set(own.map((change) => change.hand))]
    .map((hand) => dealOf(game, hand, own).results[player])
    .filter(Boolean);
  find(".unsent", row)?.remove();
  if (results.length) {
    const words = results.map((result) => briefly(game, result));
    find("b", row).after(make("small.unsent", `waiting: ${words.join(", ")}`));
  }
}

/**
 * @param {HTMLElement} row
 * @param {Game} game
 * @param {Deal} deal
 */
function paintButtons(row, game, deal) {
  const player = Number(row.dataset.player);
  const [cards, out] = findAll("[data-do=cards], [data-do=out]", row);
  if (!cards) return;
  const result = deal.results[player];
  const isWinner = player === deal.winner;
  const isDealt = deal.dealt.includes(player);
  const words = result && !isWinner && briefly(game, result).replace(/^\d/, "+$&");
  cards.textContent = words ? words.replace("knocked out", "KO") : "Cards";
  cards.title = words ? `Entered: ${words}` : "";
  cards.className = isWinner || !isDealt ? "idle" : words ? "done" : "";
  out.className = isWinner ? "done" : deal.winner || !isDealt ? "idle" : "";
  out.title = isWinner ? "Entered" : "";
}

/**
 * Takes the place of the server's banner while this phone is ahead of it.
 * @param {HTMLElement} banner
 * @param {Game} game
 * @param {Deal} deal
 * @param {Change[]} unsent
 */
function paintBanner(banner, game, deal, unsent) {
  const isAhead = deal.number > game.hand && !waitingIn(game).length;
  const newDay = mayBeYesterdays(game) && !unsent.length;
  banner.hidden = !newDay && !unsent.length && !isAhead && typeof game.id === "number";
  if (banner.hidden) return;

  /** @type {string[]} */
  let [headline, detail, label, does] = [];
  if (newDay) {
    [headline, detail] = ["New day?", "Its hands can wait on this phone."];
    [label, does] = ["Start offline", "new-day"];
  } else if (deal.begun) {
    const missing = listed(deal.missing.map((player) => nameOf(game, player)));
    const winner = deal.winner && nameOf(game, deal.winner);
    headline = missing ? `Waiting for ${missing}` : "Who went out?";
    detail = [`Hand ${deal.number}`, highest(game, deal)].filter(Boolean).join(" · ");
    if (winner) [label, does] = [`Not ${winner}?`, "change-winner"];
  } else {
    const last = dealOf(game, deal.number - 1);
    headline = highest(game, last) ?? `Hand ${deal.number}`;
    detail = highest(game, last)
      ? `in hand ${last.number} · now on hand ${deal.number}`
      : "Nothing entered yet";
    if (last.whole && unsent.length) [label, does] = [`Fix hand ${last.number}`, "fix-last"];
    else if (last.number >= game.hand) [label, does] = ["Go back", "previous-hand"];
  }
  const link = label ? make("button.link.writers", label) : undefined;
  if (link) link.dataset.do = does;
  const status = make("p", headline);
  status.setAttribute("role", "status");
  fill(banner, make("div", status, make("small", detail)), link);
}

/**
 * Not who goes first, which only the server can say, but enough for play to go on.
 * @param {Game} game
 * @param {Deal} deal
 */
function highest(game, { dealt, results }) {
  const holders = dealt.filter((player) => /cards|points/.test(results[player]?.kind));
  const most = Math.max(...holders.map((player) => held(game, results[player])));
  const names = holders.filter((p) => held(game, results[p]) === most).map((p) => nameOf(game, p));
  return names.length ? `Highest here: ${listed(names)}, ${most}` : undefined;
}

/**
 * @param {HTMLElement} section
 * @param {Game} game
 * @param {Deal} deal
 */
function paintOwnButtons(section, game, deal) {
  // A hand that has gone quiet may have been left behind, so its buttons come back, and ask.
  const isQuiet = deal.begun && serverNow() - lastEntryAt(deal) >= QUICKEST_HAND_MS;
  const playing =
    !!me && !game.over && (deal.dealt.includes(me) || (isQuiet && game.seated.includes(me)));
  const isIn = playing && !!me && !!deal.results[me];
  const seated = findAll("[data-game]").some((each) =>
    find(`tr[data-player="${me}"] [data-do=cards]`, each),
  );
  /** @type {Record<string, boolean>} */
  const shown = {
    "own-out": playing && (!deal.winner || isQuiet) && !(isIn && isCutOff()),
    "own-cards": playing && (deal.winner !== me || isQuiet),
    "next-hand": isIn && isCutOff(),
    arrive: !game.over && !seated,
  };
  for (const each of findAll("#own [data-do]")) each.hidden = !shown[each.dataset.do ?? ""];
  find("[data-do=own-cards]")?.classList.toggle("primary", !isIn);
  const justMovedOn = waitingIn(game).length && dealOf(game, deal.number - 1).whole;
  const canMoveOn = !game.over && (deal.begun || (isCutOff() && !justMovedOn));
  find("[data-do=next-hand]", section).hidden = !canMoveOn || shown["next-hand"];
}

/** @param {HTMLElement} section */
function announceTotals(section) {
  const totals = findAll("tr[data-player]", section)
    .map((row) => `${find("bdi", row).textContent} ${find(".total", row).textContent}`)
    .join(", ");
  if (announced && announced !== totals) find("#announcer").textContent = `Totals: ${totals}.`;
  announced = totals;
}
