// Which of the games side by side this phone is on. Its choice is a cookie, so that the server's
// pages follow it too: Visit.game() in scorekeeper/web/security/access.py reads it the same way.

import { announce, base, find, findAll, isBoard, me } from "../ui/page.js";

/** @type {WeakMap<HTMLElement, [string, Game]>} */
const parsed = new WeakMap();
let [isOnOverall, lastSeen] = [false, ""];

/** @param {HTMLElement} section */
export function stateOf(section) {
  const text = section.dataset.game ?? "";
  const [was, known] = parsed.get(section) ?? [];
  /** @type {Game} */
  const game = was === text ? known : JSON.parse(text);
  parsed.set(section, [text, game]);
  return game;
}

const openFirst = () => findAll("[data-game]").sort((a, b) => +stateOf(a).over - +stateOf(b).over);

/** The player's open game, or else their newest of the latest day, or else that day's first. */
function ownSection() {
  if (!me) return undefined;
  const [sections, days] = [openFirst(), findAll("[data-game]").map((each) => each.dataset.day)];
  const latest = sections.filter((each) => each.dataset.day === days.sort()[days.length - 1]);
  const isTheirs = (/** @type {HTMLElement} */ each) => stateOf(each).present.includes(me ?? 0);
  const [newest] = latest.filter(isTheirs).sort((a, b) => +stateOf(b).id - +stateOf(a).id);
  return sections.find((each) => isTheirs(each) && !stateOf(each).over) ?? newest ?? latest[0];
}

/**
 * @param {HTMLElement} section
 * @param {HTMLElement} [own]
 */
const choiceOf = (section, own) => `game=${stateOf(section).label}.${own ? stateOf(own).id : 0}`;

/** @param {HTMLElement} section */
function remember(section) {
  document.cookie = `${choiceOf(section, ownSection())}; path=${base}; max-age=31536000; samesite=lax`;
}

export function shownSection() {
  const sections = openFirst();
  if (sections.length < 2) return sections[0];
  const [own, cookies] = [ownSection(), document.cookie.split("; ")];
  const chosen = sections.find((each) => cookies.includes(choiceOf(each, own)));
  // A phone with no name stays with the first that it was shown.
  if (!chosen && !own) remember(sections[0]);
  return chosen ?? own ?? sections[0];
}

/** @param {string | null | undefined} id none for the overall ranking */
function chooseGame(id) {
  const section = findAll("[data-game]").find((each) => each.id === `game-${id}`);
  if (section) remember(section);
  [isOnOverall, lastSeen] = [!id, happening()];
  announce("changed");
}

/** The room's result comes up by itself, and gives way to a new game. */
export function showsOverall() {
  if (lastSeen !== happening()) isOnOverall = !!find("#overall[data-fresh]");
  lastSeen = happening();
  return isOnOverall && !!find("#overall");
}

const happening = () => `${!find("#overall[data-fresh]")} ${ownSection()?.id}`;

export function followChoices() {
  document.addEventListener("click", ({ target }) => {
    const choice = /** @type {Element} */ (target).closest("#switcher button");
    if (choice) chooseGame(choice.getAttribute("data-id"));
  });
  // After starting a game beside others, a phone is sent to the board with that game's id.
  const id = isBoard && new URLSearchParams(location.search).get("game");
  if (!id) return;
  history.replaceState(null, "", base);
  chooseGame(id);
}
