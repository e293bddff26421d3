// The table's people, as this phone last heard, and those whom it has added with no server.

import { connection, request } from "../sync/connection.js";
import { shownSection } from "../sync/following.js";
import { realPlayer } from "../sync/game.js";
import { unsent } from "../sync/outbox.js";
import { read, write } from "../sync/store.js";
import { _, pgettext } from "../ui/i18n.js";
import { base } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { packedIn } from "./games.js";

const LONGEST_NAME = 40;
const COLOURS = 10;

let fetching = false;

export async function keepRoster() {
  const { layout } = packedIn(shownSection());
  if (fetching || connection.state !== "online" || read("roster")?.layout === layout) return;
  fetching = true;
  const answer = await request(`${base}roster`);
  if (answer?.status === 200) write("roster", { layout, people: answer.body });
  fetching = false;
}

/** Clockwise. @returns {Person[]} */
export function roster() {
  /** @type {Person[]} */
  const people = read("roster")?.people ?? [];
  for (const { player, name } of unsent().flatMap((save) => save.newcomers ?? [])) {
    const [initial] = name.toUpperCase();
    if (people.some(([each]) => each === realPlayer(player))) continue;
    people.push([realPlayer(player), name, [initial, people.length % COLOURS]]);
  }
  return people;
}

/**
 * The people whom typed names mean, as scorekeeper/rules/names.py reads them. Nothing, with a
 * message, if one of them won't do.
 * @param {string} typed
 */
export function newcomersNamed(typed) {
  const key = (/** @type {string} */ name) =>
    name
      .normalize("NFKC")
      .replace(/\p{DI}/gu, "")
      .replace(/’/g, "'")
      .toUpperCase()
      .trim();
  const and = pgettext("in a list of names", "and").replace(/ /g, "|");
  const parts = typed.split(/[,;\n，、،；؛]/).filter(key);
  parts.push(...(parts.pop() ?? "").split(new RegExp(`\\s(?:and|&|${and})\\s`, "i")));
  const taken = roster().map(([, name]) => key(name));
  const newcomers = [];
  for (const part of parts.filter(key)) {
    const name = part.replace(/[\s\p{Cc}]+/gu, " ").trim();
    if (!name) continue;
    const fault = taken.includes(key(name))
      ? _("%(name)s is here already. If this is another %(name)s, add an initial.", { name })
      : [...name][LONGEST_NAME] &&
        _("A name can be at most %(most)s characters.", { most: LONGEST_NAME });
    if (fault) return void toast(() => ({ text: fault, bad: true }));
    taken.push(key(name));
    newcomers.push({ player: -1 - Math.floor(Math.random() * 999999998), name });
  }
  return newcomers;
}
