// A phone's own decisions, made by its real scripts. Each line in is a request, and gets a line out.

import { createInterface } from "node:readline";
import { readings } from "../../../static/js/board/choice.js";
import { replay } from "../../../static/js/offline/replay.js";
import { handOf, withSaves } from "../../../static/js/sync/hands.js";
import { factsFor, oldestBatch } from "../../../static/js/sync/saves.js";

function decide({ frame, saves, kept, device, tap, hand }) {
  if (!frame) return oldestBatch(saves).length;
  const played = replay(frame.state, frame.record, saves, { zone: "UTC", others: [] }).pop();
  const game = withSaves(played.game, played.saves, device);
  const numbers = tap ? readings(game, { ...tap, device }) : [hand ?? game.hand];
  return {
    over: game.over,
    seats: frame.record.seats.map(([player]) => player),
    hands: numbers.map((n) => ({
      ...handOf(game, n),
      facts: factsFor(game, played.saves, n, kept),
    })),
  };
}

for await (const line of createInterface(process.stdin)) {
  console.log(JSON.stringify(decide(JSON.parse(line))));
}
