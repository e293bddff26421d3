// The twin of scorekeeper/rules/scoring/standings.py.

import { partners, playersOf, sum } from "./scoring.js";

/**
 * Best first. Ties share a rank, and keep the order of their seats.
 * @param {ScoreSheet} sheet
 * @returns {Standing[]}
 */
export function standings(sheet) {
  const { rules } = sheet.game;
  const lowestWins = rules.method === "own-cards";
  const rivals = onEqualTerms(rivalsOf(sheet), sheet);
  const lastOneIn = rules.ending === "elimination" && oneIsLeft(rivals);
  const overHalf = Math.floor(sheet.hands.length / 2) + 1;
  const needsHalf =
    lowestWins && rules.missed_hand === "nothing" && rivals.some((r) => r.played >= overHalf);
  const fewestHands = lastOneIn ? 0 : needsHalf ? overHalf : Math.min(sheet.hands.length, 1);

  /** @param {Standing} rival */
  const badness = ({ eliminatedIn, present, played, total, averagedOver }) => [
    +!!eliminatedIn,
    -eliminatedIn,
    +(lastOneIn && !present),
    +(played < fewestHands),
    ((lowestWins ? 1 : -1) * total) / (averagedOver || 1),
  ];
  /** @type {(a: Standing, b: Standing) => number} */
  const compare = (a, b) =>
    badness(a)
      .map((key, at) => key - badness(b)[at])
      .find(Boolean) ?? 0;
  return rivals.sort(compare).map((rival) => {
    const rank = rivals.findIndex((other) => !compare(other, rival)) + 1;
    return rival.played >= fewestHands ? { ...rival, rank } : rival;
  });
}

/** @param {Standing[]} bestFirst who wins if the game ends now */
export function winnersAmong(bestFirst) {
  const ranked = bestFirst.some((rival) => rival.played) ? bestFirst.filter((r) => r.rank) : [];
  return ranked.filter((rival) => rival.rank === ranked[0].rank);
}

/** @param {ScoreSheet} sheet */
export function goalReached(sheet) {
  const { rules, playOn } = sheet.game;
  if (playOn || !sheet.hands.length) return false;
  if (rules.ending === "target") return rivalsOf(sheet).some(({ total }) => total >= rules.target);
  if (rules.ending === "hands") return sheet.hands.length >= rules.hands_to_play;
  return rules.ending === "elimination" && oneIsLeft(rivalsOf(sheet));
}

/**
 * @param {ScoreSheet} sheet
 * @param {number[]} players
 */
export const handsPlayed = ({ hands }, players) =>
  hands.filter(({ hand }) => playersOf(hand).some((player) => players.includes(player))).length;

/**
 * @param {ScoreSheet} sheet
 * @returns {Standing[]}
 */
function rivalsOf(sheet) {
  const { game, players, totals } = sheet;
  return players
    .map((player) => partners(game, player).filter((partner) => players.includes(partner)))
    .filter((members, at) => members[0] === players[at])
    .map((members) => {
      const seats = game.seats.filter((seat) => members.includes(seat.player));
      return {
        members,
        team: seats[0].team,
        total: sum(members.map((member) => totals[member])),
        played: handsPlayed(sheet, members),
        present: seats.some((seat) => !seat.away),
        eliminatedIn: sheet.eliminated[members[0]] ?? 0,
      };
    });
}

/**
 * Under own cards, teams that have not scored equally many hands rank by points a hand.
 * @param {Standing[]} rivals
 * @param {ScoreSheet} sheet
 */
function onEqualTerms(rivals, sheet) {
  const { method, missed_hand } = sheet.game.rules;
  if (method !== "own-cards" || !rivals.some((rival) => rival.team)) return rivals;
  /** @param {number} player */
  const scored = (player) =>
    missed_hand === "nothing"
      ? handsPlayed(sheet, [player])
      : sheet.hands.filter(({ scores }) => player in scores).length;
  const counts = rivals.map(({ members }) => sum(members.map(scored)));
  if (new Set(counts).size === 1) return rivals;
  return rivals.map((rival, at) => ({ ...rival, averagedOver: counts[at] }));
}

/** @param {Standing[]} rivals */
const oneIsLeft = (rivals) =>
  rivals.filter((rival) => rival.present && !rival.eliminatedIn).length <= 1 &&
  rivals.some((rival) => rival.eliminatedIn);
