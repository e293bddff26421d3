import assert from "node:assert/strict";
import { test } from "node:test";

import { held, meantTotal } from "../../static/js/keypad/cards.js";
import { typedTotal } from "../../static/js/keypad/typed-total.js";

test("a total can be typed, or a sum, in the digits of any keyboard", () => {
  const typed = ["77", "7+20+50", " ７ + 1+", "0", "9999"];
  assert.deepEqual(typed.map(typedTotal), [77, 77, 8, 0, 9999]);
});

for (const typed of ["seven", "7-2", "10000", "9999+1", "1e3", "7++2", ""]) {
  test(`"${typed}" is no total`, () => assert.equal(typedTotal(typed), undefined));
}

test("cards are worth their points, and a typed total itself", () => {
  const game = {
    cards: [
      ["7", "7", "7", "", 7],
      ["skip", "Skip", "S", "", 20],
    ],
  };
  assert.equal(held(game, { kind: "cards", cards: ["7", "skip", "skip"] }), 47);
  assert.equal(held(game, { kind: "points", points: 77 }), 77);
  assert.equal(held(game, { kind: "out" }), 0);
});

test("number cards that spell a likely total may have been meant as one", () => {
  const meant = (cards) => meantTotal(cards.split(" "));
  assert.deepEqual(["7 7", "2 8", "1 2 0"].map(meant), [77, 28, 120]);
  for (const cards of ["7", "0 3", "7 skip", "9 9 9", "10 7"]) {
    assert.equal(meant(cards), undefined, cards);
  }
});
