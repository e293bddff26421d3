// A game's hands as this phone knows them: the server's, with its own unsent saves on top. It is pure.

/**
 * @param {Game} game
 * @param {number} number
 * @returns {Hand}
 */
export function handOf(game, number) {
  const known = game.hands[number];
  const { results = {}, stamps = {}, side = null } = known ?? {};
  const entered = Object.keys(results).map(Number);
  const played = entered.filter((player) => results[player].kind !== "sat-out");
  const dealt = [...new Set([...(known?.dealt ?? game.seated), ...entered])];
  const winner = played.find((player) => results[player].kind === "out");
  const missing = dealt.filter((player) => !results[player]);
  const isSettled = winner !== undefined || played.some((player) => results[player].as_written);
  return {
    number,
    dealt,
    side,
    results,
    stamps,
    winner,
    missing,
    void: !!known?.void,
    begun: !!played.length,
    begunAt: Math.min(...played.map((player) => stamps[player]?.[2] ?? 0)),
    whole: isSettled && !missing.length,
  };
}

/** @param {Game} game */
export const currentHand = (game) => handOf(game, game.hand);

/**
 * @param {Game} game
 * @param {number} [by] a moment by which it had begun
 */
export const lastBegun = (game, by = Infinity) =>
  Object.keys(game.hands)
    .map((number) => handOf(game, Number(number)))
    .filter((hand) => hand.void || (hand.begun && hand.begunAt <= by))
    .pop();

/**
 * @param {Game} game
 * @param {Pick<Save, "hand" | "entries" | "side" | "action" | "madeAt">[]} saves of that game, timed by the server's clock
 * @param {string} device
 * @returns {Game}
 */
export function withSaves(game, saves, device) {
  const now = { ...game, hands: { ...game.hands }, tablesHand: game.tablesHand ?? game.hand };
  for (const { hand: number, entries, side, action, madeAt } of saves) {
    if (!entries.length && action?.kind !== "void") continue;
    const before = now.hands[number] ?? { number, dealt: game.seated, results: {} };
    const [results, stamps] = [{ ...before.results }, { ...before.stamps }];
    for (const { player, result } of entries) {
      stamps[player] = [null, device, madeAt];
      if (result) results[player] = result;
      else delete results[player];
    }
    const isVoid = before.void || action?.kind === "void";
    now.hands[number] = { ...before, results, stamps, side: side ?? before.side, void: isVoid };
  }
  const last = saves.length && !game.correcting && lastBegun(now);
  return last ? { ...now, hand: last.number + (last.whole || last.void ? 1 : 0) } : now;
}
