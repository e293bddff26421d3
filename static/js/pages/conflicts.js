// The server's questions about what waits on this phone. It is fetched when there is one.

import "../main.js";
import { cardById } from "../keypad/cards.js";
import { anotherHand, keepTheirs, moveTo, useMine } from "../sync/conflict-answers.js";
import { gameById, shownGame } from "../sync/game.js";
import { discard, objection, unsent } from "../sync/outbox.js";
import { _ } from "../ui/i18n.js";
import { announce, fill, find, make, on } from "../ui/page.js";
import { option } from "../ui/question.js";
import { inBrief, inWords, nameOf } from "../ui/words.js";

on("changed", paint);
paint();

function paint() {
  /** @type {Map<string, Change[]>} */
  const groups = new Map();
  for (const change of unsent().filter(objection)) {
    const { status, error } = objection(change) ?? {};
    const key = [change.game, change.hand, change.seen, status, error].join();
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  fill(find("#objections"), ...[...groups.values()].map(question));
}

/** @param {Change[]} changes */
function question(changes) {
  const answer = /** @type {Answer} */ (objection(changes[changes.length - 1]));
  const [{ game, hand, action }] = changes;
  const { another, disagreements = [], places } = answer;
  /**
   * @param {string} label
   * @param {(changes: Change[], answer: Answer) => void} settle
   * @param {...string} detail
   */
  const choice = (label, settle, ...detail) =>
    option(
      label,
      () => {
        // Read again: another tab may have got there first.
        const own = unsent().filter(
          (c) => c.hand === hand && changes.some(({ id }) => id === c.id),
        );
        if (own.length) settle(own, answer);
        announce("changed");
      },
      ...detail,
    );

  const entered = make("p", changes.flatMap(entriesInWords).join(" · "));
  if (places) {
    const choices = places.map((to) => choice(to.label, (own) => moveTo(own, to), to.detail));
    const drop = choice(action ? _("Leave it as it is") : _("Discard"), discard);
    drop.className = "link";
    drop.hidden = action?.kind === "start"; // its hands must go somewhere
    return make("div.stack.options", make("b", answer.question), entered, ...choices, drop);
  }
  if (answer.status !== "clash") {
    const alone = answer.status === "refused";
    const choices = [
      !!another &&
        choice(_("Save as hand %(number)s", { number: another }), (own) =>
          moveTo(own, { game, hand: another }, alone),
        ),
      choice(_("Discard"), discard),
    ];
    const outcome = action ? _("Not saved.") : _("Not saved in hand %(number)s.", { number: hand });
    const title = make("b", `${outcome} ${answer.error}`);
    return make("div.stack", title, entered, make("div.choices", ...choices));
  }
  const lines = disagreements.map(({ name, by, theirs, mine }) =>
    make(
      "p",
      make("b", make("bdi", name)),
      make("small", theirEntry(theirs, by)),
      // Translators: this phone's entry, such as "27 (7, Skip)".
      make("small", _("Mine: %(entry)s", { entry: mine })),
    ),
  );
  if (answer.side) lines.push(make("p", theirSide(answer.side)));
  if (disagreements.some((each) => endsTheirPile(changes, each.player, each.result))) {
    // Translators: "yours" is this phone's entry, and the pile is all the losers' cards.
    const warning = _("Yours would remove the pile. Each player's cards are then needed.");
    lines.push(make("p", warning));
  }
  const place = anotherHand(changes, answer);
  const elsewhere = choice(
    // Translators: this phone's entry belongs to a different hand of the game.
    _("Mine is another hand"),
    (own) => moveTo(own, place),
    place.inserts
      ? _("Saves it as hand %(number)s, and moves later hands along", {
          number: place.hand,
        })
      : _("Saves it as hand %(number)s", { number: place.hand }),
  );
  const choices = make(
    "div.choices",
    // Translators: the other phone's entry. About 14 letters fit.
    choice(_("Keep theirs"), keepTheirs),
    // Translators: this phone's entry. About 14 letters fit.
    choice(_("Use mine"), useMine),
  );
  return make(
    "div.stack",
    make("b", _("Hand %(number)s was entered differently on another phone", { number: hand })),
    ...lines,
    choices,
    elsewhere,
  );
}

/**
 * @param {Change[]} changes
 * @param {number} player
 * @param {Result | null} theirs
 */
function endsTheirPile(changes, player, theirs) {
  const mine = changes.flatMap(({ entries }) => entries).filter((claim) => claim.player === player);
  return (
    theirs?.kind === "in-pile" && mine.some(({ result }) => /cards|points/.test(`${result?.kind}`))
  );
}

/**
 * @param {string} entry
 * @param {string | null} by
 */
function theirEntry(entry, by) {
  // Translators: another phone's entry, such as "27 (7, Skip)". %(by)s is who made it.
  if (by) return _("Theirs (%(by)s): %(entry)s", { by, entry });
  return _("Theirs: %(entry)s", { entry });
}

/** @param {string} side */
function theirSide(side) {
  // Translators: another phone scored the hand on that side of UNO Flip's cards.
  if (side === "dark") return _("They scored it on the dark side.");
  return _("They scored it on the light side.");
}

/** @param {Change} change */
function entriesInWords({ game: id, entries, action }) {
  // The names and cards of its successor will do for a game that has left the board.
  const game = gameById(id) ?? shownGame();
  // Translators: %(news)s is a whole sentence, such as "The game ended".
  if (action) return _("On this phone: %(news)s.", { news: inWords(action, game) });
  return entries.map(({ player, result }) => {
    const cards = result?.cards?.map((card) => (game && cardById(game, card)?.[1]) ?? card);
    const entry = result
      ? (cards?.join(", ") ?? inBrief(result.points ?? result.kind))
      : _("no entry");
    const name = game ? nameOf(game, player) : _("A player");
    return _("%(name)s: %(entry)s", { name, entry });
  });
}
