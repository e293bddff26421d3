// The form for the next game, with no server.

import { shownSection, stateOf } from "../sync/following.js";
import { record, shownGame } from "../sync/game.js";
import { _, ngettext } from "../ui/i18n.js";
import { markOf } from "../ui/marks.js";
import { find, findAll } from "../ui/page.js";
import { playersClockwise } from "../ui/seats.js";
import { fromTemplate } from "../ui/template.js";
import { toast } from "../ui/toast.js";
import { inHand, packedIn } from "./games.js";
import { newcomersNamed, roster } from "./roster.js";

const MOST_SEATS = 20;

/** @type {(form: ParentNode, selector: string) => HTMLInputElement} */
const box = (form, selector) => /** @type {HTMLInputElement} */ (find(selector, form));

/** The server's form, once someone has changed it. @type {HTMLFormElement | undefined} */
let edited;
/** This phone's own, likewise. @type {HTMLFormElement | undefined} */
let editedHere;

/**
 * Someone who left for today is back tomorrow.
 * @param {Played} played
 * @param {string} today
 */
export function expectedNext({ sheet, day }, today) {
  const free = freePeople().map(([player]) => player);
  return sheet.game.seats
    .filter(({ player, away }) => sheet.players.includes(player) && (day !== today || !away))
    .map(({ player }) => player)
    .filter((player) => free.includes(player));
}

/** Those who are in no other game, with this one's players in the order in which they sat. */
export function freePeople() {
  const { game, sheet } = inHand();
  const others = findAll("[data-game]").filter((each) => each !== shownSection());
  const busy = others.map(stateOf).flatMap(({ over, present }) => (over ? [] : present));
  const sat = sheet.game.seats.map(({ player }) => player);
  /** @type {Person[]} */
  const known = roster()[0] ? roster() : sat.map((p) => [p, game.names[p], game.marks[p]]);
  return inOrderOf(sat, known).filter(([player]) => !busy.includes(player));
}

/** @type {(players: number[], people: Person[]) => Person[]} they share out the places that they had */
function inOrderOf(players, people) {
  const next = players.flatMap((player) => people.filter(([each]) => each === player));
  return people.map((person) => (players.includes(person[0]) && next.shift()) || person);
}

/**
 * @param {Played} played
 * @param {string} today
 */
export function nextGameForm(played, today) {
  const { game, day, title } = played;
  // The connection may have dropped while the server's form was being filled in.
  const begun = edited?.id === `next-${game.id}` ? edited : undefined;
  const expected = begun ? playersClockwise(begun) : expectedNext(played, today);
  const people = inOrderOf(expected, freePeople());
  const seats = people.map(([player, name, own]) => {
    const mark = markOf({ ...game, marks: { [player]: own } }, player);
    return fromTemplate("seat", { player, name, mark, ticked: expected.includes(player) });
  });
  return fromTemplate("next-game", {
    seats,
    typed: begun && `${new FormData(begun).get("players")}`,
    teams: game.hasTeams ? _("Same teams") : _("Two teams"),
    hasTeams: begun ? box(begun, "[value=teams]").checked : game.hasTeams,
    rules: packedIn(shownSection()).next?.[2] ?? title,
    classes: day !== today && "primary",
    again: day === today && fromTemplate("again"),
  });
}

/** @param {HTMLElement} section whose server is back: its form takes over what was filled in */
export function handBack(section) {
  const [own, form] = [editedHere, find("form[id^=next-]", section)];
  if (!own || !form || !section.contains(own)) return;
  editedHere = undefined;
  for (const tick of findAll(".seating :checked", form)) tick.click();
  for (const player of playersClockwise(own)) find(`.seating [value="${player}"]`, form)?.click();
  box(form, "[value=teams]").checked = box(own, "[value=teams]").checked;
  box(form, "[name=players]").value = box(own, "[name=players]").value;
}

/**
 * @param {Game} game
 * @param {number[]} ticked clockwise
 * @param {boolean} inTeams
 */
export function start(game, ticked, inTeams, typed = "") {
  const newcomers = newcomersNamed(typed);
  if (!newcomers) return;
  const players = [...ticked, ...newcomers.map(({ player }) => player)];
  const fault = !players[1]
    ? _("A game needs at least two players.")
    : players[MOST_SEATS] &&
      ngettext("A game has at most %(num)s seat.", "A game has at most %(num)s seats.", MOST_SEATS);
  if (fault) return toast(() => ({ text: fault, bad: true }));
  const teams = inTeams ? teamsFor(players) : [];
  const packed = packedIn(shownSection());
  /** @type {Action} */
  const action = {
    kind: "start",
    seats: players.map((player, at) => [player, teams[at] ?? null]),
    lot: players[Math.floor(Math.random() * players.length)],
    rules: (packed.next?.[1] ?? packed.rules).fingerprint,
  };
  record(game, game.hand, [], { action, newcomers });
}

/** @param {number[]} players as before, with anyone new in the smaller team; or else in turn */
function teamsFor(players) {
  const { seats } = inHand().sheet.game;
  const before = players.map((player) => seats.find((seat) => seat.player === player)?.team);
  const teams = before.includes("A") && before.includes("B") ? before : players.map(() => null);
  const size = (/** @type {string} */ team) => teams.filter((each) => each === team).length;
  teams.forEach((team, at) => (teams[at] = team ?? (size("B") < size("A") ? "B" : "A")));
  return teams;
}

document.addEventListener("submit", (event) => {
  const [form, game] = [/** @type {HTMLFormElement} */ (event.target), shownGame()];
  if (!form.matches(".own-board form") || !game) return;
  event.preventDefault();
  const fields = new FormData(form);
  start(game, playersClockwise(form), fields.has("teams"), `${fields.get("players")}`);
});

document.addEventListener("input", ({ target }) => {
  const { form } = /** @type {HTMLInputElement} */ (target);
  if (form?.id.startsWith("next-")) edited = form;
  if (form?.matches(".own-board form")) editedHere = form;
});
