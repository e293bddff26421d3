// The server's questions about what waits on this phone. It is fetched when there is one.

import {
  announce,
  cardById,
  discard,
  fill,
  find,
  gameById,
  inWords,
  make,
  nameOf,
  objection,
  on,
  option,
  shownGame,
  waiting,
} from "../main.js";
import { anotherHand, keepTheirs, moveTo, useMine } from "../sync/conflict-answers.js";

on("changed", paint);
paint();

function paint() {
  /** @type {Map<string, Change[]>} */
  const groups = new Map();
  for (const change of waiting().filter(objection)) {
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
        const own = waiting().filter(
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
    const drop = choice(action ? "Leave it as it is" : "Discard", discard);
    drop.className = "link";
    drop.hidden = action?.kind === "start"; // its hands must go somewhere
    return make("div.stack.options", make("b", answer.question), entered, ...choices, drop);
  }
  if (answer.status !== "clash") {
    const alone = answer.status === "refused";
    const choices = [
      !!another &&
        choice(`Save as hand ${another}`, (own) => moveTo(own, { game, hand: another }, alone)),
      choice("Discard", discard),
    ];
    const title = make("b", `Not saved${action ? "" : ` in hand ${hand}`}. ${answer.error}`);
    return make("div.stack", title, entered, make("div.choices", ...choices));
  }
  const lines = disagreements.map(({ name, by, theirs, mine }) =>
    make(
      "p",
      make("b", make("bdi", name)),
      make("small", by ? `Theirs (${by}): ${theirs}` : `Theirs: ${theirs}`),
      make("small", `Mine: ${mine}`),
    ),
  );
  if (answer.side) lines.push(make("p", `They scored it on the ${answer.side} side.`));
  const place = anotherHand(changes, answer);
  const elsewhere = choice(
    "Mine is another hand",
    (own) => moveTo(own, place),
    `Saves it as hand ${place.hand}${place.inserts ? ", and moves later hands along" : ""}`,
  );
  const choices = make(
    "div.choices",
    choice("Keep theirs", keepTheirs),
    choice("Use mine", useMine),
  );
  return make(
    "div.stack",
    make("b", `Hand ${hand} was entered differently on another phone`),
    ...lines,
    choices,
    elsewhere,
  );
}

/** @param {Change} change */
function entriesInWords({ game: id, entries, action }) {
  // The names and cards of its successor will do for a game that has left the board.
  const game = gameById(id) ?? shownGame();
  if (action) return `On this phone: ${inWords(action, game)}.`;
  return entries.map(({ player, result }) => {
    const cards = result?.cards?.map((card) => (game && cardById(game, card)?.[1]) ?? card);
    const words =
      cards?.join(", ") ?? result?.points ?? result?.kind.replace("-", " ") ?? "no entry";
    return `${game ? nameOf(game, player) : "A player"}: ${words}`;
  });
}
