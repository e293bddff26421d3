// Taps on Cy's phone, at a table of Ann, Ben and Cy. "out by Ben 90" was entered on Ben's phone
// 90 seconds ago. With two hands that it could be, there are two Save keys.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readings } from "../../static/js/board/choice.js";
import { withSaves } from "../../static/js/sync/hands.js";

const IDS = { Ann: 1, Ben: 2, Cy: 3 };
const whole = (ann, ben, cy) => ({
  Ann: `out by ${ann}`,
  Ben: `cards by ${ben}`,
  Cy: `cards by ${cy}`,
});

// prettier-ignore
const CASES = [
  ["the first entry of a game", "Cy cards", [], [1]],
  ["a hand is coming in", "Cy cards", [{ Ann: "out by Ann 59" }], [1]],
  ["it began a minute ago", "Cy cards", [{ Ann: "out by Ann 60", Ben: "cards by Ben 1" }], [1, 2]],
  ["Ben entered for him just now", "Cy cards", [{ Cy: "cards by Ben 5" }], [1, 2]],
  ["Ben entered for him an hour ago", "Cy cards", [whole("Ben 3600", "Ben 3600", "Ben 3600")], [1, 2]],
  ["Ben entered his cards, and now he goes out", "Cy out", [whole("Ben 400", "Ben 400", "Ben 400")], [2]],
  ["Ben entered that Ann went out, and now Cy does", "Ann out", [whole("Ben 90", "Ben 90", "Ben 90")], [1, 2]],
  ["his own entry completed the hand just now", "Cy cards", [whole("Ann 30", "Ben 20", "Cy 3")], [1, 2]],
  ["it did so a quarter of an hour ago", "Cy cards", [whole("Ann 930", "Ben 920", "Cy 900")], [2]],
  ["it did, and the next has begun", "Cy cards", [whole("Ann 50", "Ben 45", "Cy 40"), { Ann: "out by Ann 2" }], [2]],
  ["the table has left a hand that lacks him", "Cy cards", [{ Ann: "out by Ann 400" }, { Ben: "out by Ben 5" }], [2]],
  ["he corrects his entry at once", "Cy cards", [{ Ann: "out by Ann 20", Cy: "cards by Cy 10" }], [1]],
  ["his own is all that his phone has", "Cy cards", [{ Cy: "cards by Cy 300" }], [1, 2]],
  ["someone else has gone out", "Cy out", [{ Ann: "out by Ann 20" }], [1, 2]],
  ["he goes out in a hand that is coming in", "Cy out", [{ Ben: "cards by Ben 20" }], [1]],
  ["he goes out long after it began", "Cy out", [{ Ben: "cards by Ben 150" }], [1, 2]],
  ["one phone enters hand after hand", "Ann out", [whole("Cy 12", "Cy 8", "Cy 3")], [2]],
  ["sitting out begins no hand", "Cy cards", [{ Ben: "sat-out by Ben 400" }], [1]],
  ["a hand was begun long after he started tapping", "Cy cards", [{ Ann: "out by Ann 20" }, { Ben: "out by Ben -200" }], [1]],
];

function gameOf(hands) {
  let game = { id: 1, hand: 1, hands: {}, seated: Object.values(IDS) };
  hands.forEach((entries, at) => {
    for (const [name, entry] of Object.entries(entries)) {
      const [kind, , device, ago] = entry.split(" ");
      const claim = { player: IDS[name], result: { kind } };
      game = withSaves(game, [{ hand: at + 1, entries: [claim], madeAt: -1000 * ago }], device);
    }
  });
  return game;
}

for (const [name, tap, hands, expected] of CASES) {
  const [player, button] = tap.split(" ");
  const made = { player: IDS[player], forCards: button === "cards", device: "Cy", at: 0 };
  test(name, () => assert.deepEqual(readings(gameOf(hands), made), expected));
}
