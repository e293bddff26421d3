// Unpacks what a frame says of a game. It is pure.

/**
 * @param {Game} game its latest hands have their cards, where the packed ones have only totals
 * @param {PackedRecord} packed
 * @returns {GameRecord}
 */
export function unpack(game, { rules, seats, hands, adjustments, lot, playOn }) {
  return {
    rules,
    lot,
    playOn,
    cards: game.cards,
    names: game.names,
    seats: seats.map(([player, team, away]) => ({ player, team, away })),
    adjustments: adjustments.map(([player, points, after, label]) => ({
      player,
      points,
      after,
      label,
    })),
    hands: hands.map(([dealt, entries, dealer, isVoid, namedFirst, namedDealer, side], at) => {
      /** @type {Record<number, Result>} */
      const results = {};
      entries.forEach((entry, seat) => {
        if (entry === null) return;
        results[dealt[seat]] =
          typeof entry === "number" ? { kind: "points", points: entry } : entry;
      });
      Object.assign(results, game.hands[at + 1]?.results);
      return {
        number: at + 1,
        dealt,
        results,
        dealer,
        void: isVoid,
        namedFirst,
        namedDealer,
        side,
      };
    }),
  };
}
