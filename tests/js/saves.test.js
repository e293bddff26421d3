import assert from "node:assert/strict";
import { test } from "node:test";

import { withSaves } from "../../static/js/sync/hands.js";
import { factsFor, oldestBatch, upgraded } from "../../static/js/sync/saves.js";

const cards = [{ player: 1, result: { kind: "points", points: 5 } }];
const save = (id, hand, more) => ({ id, game: 7, hand, entries: cards, madeAt: 0, ...more });
const facts = (tablesHand, unsent, hand, kept = []) => {
  const game = { id: 7, hand: tablesHand, hands: {}, seated: [1, 2] };
  const { seen, after } = factsFor(withSaves(game, unsent, "own"), unsent, hand, kept);
  return [seen, after];
};

test("a save follows the unsent one that its number was counted from", () => {
  const unsent = [save("a", 3), save("b", 4)];
  assert.deepEqual(facts(3, [], 3), [2, undefined]);
  assert.deepEqual(facts(3, unsent, 5), [4, "b"]);
  assert.deepEqual(facts(3, unsent, 3), [4, "a"]);
  assert.equal(facts(9, unsent, 9)[1], undefined);
});

test("a run of saves goes on behind one that has just become a question", () => {
  assert.equal(facts(3, [], 3, [save("a", 3)])[1], "a");
  assert.equal(facts(3, [], 4, [save("a", 3)])[1], undefined);
});

test("one hand's saves travel together, and an action ends them", () => {
  const ids = (...saves) => oldestBatch(saves).map(({ id }) => id);
  const [a, b] = [save("a", 1), save("b", 1, { after: "a", action: { kind: "leave" } })];
  assert.deepEqual(ids(a, b, save("c", 1, { after: "b" })), ["a", "b"]);
  assert.deepEqual(ids(a, save("c", 2, { after: "a" })), ["a"]);
  assert.deepEqual(ids(a, save("c", 1, { after: "a", entries: [], action: {} })), ["a"]);
  assert.deepEqual(ids(a, save("c", 1, { after: "a", side: "x".repeat(60000) })), ["a"]);
});

test("an older format keeps what its player had answered, unless that was a hand between", () => {
  const sure = (more) => upgraded(save("a", 2, { format: 1, ...more }), []).sure;
  const forms = [{}, { seen: 1 }, { seen: 1, sure: true }, { seen: 1, sure: true, inserts: true }];
  assert.deepEqual(forms.map(sure), [true, false, true, false]);
});
