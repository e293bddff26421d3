// Which hands a tap could be for. It is pure, and tests/cases/targets.json holds its cases.
// Time only ever adds a candidate: an old entry is never taken for granted because it is old.

/** Nobody plays a whole hand in less. */
export const QUICKEST_HAND_MS = 60000;
/** Nobody counts their cards for longer. */
const SLOWEST_PLAYER_MS = 5 * 60000;

/**
 * @typedef {object} Tap
 * @property {number} player whose entry it is
 * @property {boolean} forCards or else for going out
 * @property {boolean} isMe
 * @property {Hand} current the hand that this phone's board is on
 * @property {Hand[]} earlier the hand before it and any that are unfinished, oldest first
 * @property {Record<number, number>} settled when this phone last dealt with the player, by hand
 * @property {string} device
 * @property {boolean} cutOff
 * @property {number} now
 */

/**
 * Oldest first. With more than one, the player must be asked.
 * @param {Tap} tap
 */
export function candidates(tap) {
  const { current, earlier } = tap;
  const doubts = [waitsFor, mayBeMeantAgain, mayHavePlayedAfterAll];
  const before = earlier.filter((deal) => doubts.some((doubt) => doubt(deal, tap)));
  const hands = [...before, current].map((deal) => deal.number);
  const patience = before.length || isOutOfStep(tap) ? QUICKEST_HAND_MS : SLOWEST_PLAYER_MS;
  return mayBeLeftBehind(tap, patience) ? [...hands, current.number + 1] : hands;
}

/**
 * The table has moved on from a hand that still lacks this very entry.
 * @param {Hand} deal
 * @param {Tap} tap
 */
function waitsFor({ number, begun, winner, missing, isVoid }, { player, forCards, settled }) {
  if (!begun || isVoid || !missing.includes(player) || number in settled) return false;
  return forCards ? !!winner || missing.length > 1 : !winner;
}

/**
 * The last hand has their entry, but they may not know it, or may be adding to it.
 * @param {Hand} deal
 * @param {Tap} tap
 */
function mayBeMeantAgain(deal, { player, forCards, isMe, current, settled, device, now }) {
  const stamp = deal.stamps[player];
  const isLast = deal.number === current.number - 1;
  if (!isLast || !stamp || !deal.results[player] || current.results[player]) return false;
  const [, by, at] = stamp;
  const isRecent = now - Math.max(at, settled[deal.number] ?? at) < QUICKEST_HAND_MS;
  const satOut = deal.results[player].kind === "sat-out";
  const isNews = by !== device && !(deal.number in settled) && !satOut;
  const isSameKind = forCards || deal.winner === player;
  if (current.begun) return isMe && isNews && isSameKind;
  if (isNews) return isSameKind || (isMe && isRecent);
  const later = Object.values(deal.stamps).filter((other) => other[2] > at);
  // Cards can be added to this phone's last entry. Going out is only repeated if it ended the hand.
  const wasLast = !later.some((other) => !forCards || other[1] === device);
  return deal.whole && isRecent && isSameKind && wasLast;
}

/**
 * They are marked as sitting out the hand that has just been counted, but have cards to enter.
 * @param {Hand} deal
 * @param {Tap} tap
 */
function mayHavePlayedAfterAll(deal, { player, forCards, isMe, current, now }) {
  const isLast = deal.number === current.number - 1 && !current.begun;
  const satOut = deal.results[player]?.kind === "sat-out";
  return isLast && satOut && forCards && isMe && now - lastEntryAt(deal) < SLOWEST_PLAYER_MS;
}

/**
 * Signs that the open hand is not simply waiting for someone slow.
 * @param {Tap} tap
 */
function isOutOfStep({ forCards, isMe, earlier, cutOff }) {
  const playsOnWithoutWaiting = earlier.some((deal) => deal.begun && !deal.whole && !deal.isVoid);
  return playsOnWithoutWaiting || (isMe ? cutOff : !forCards);
}

/** @param {Hand} deal */
export const lastEntryAt = ({ stamps }) => Math.max(...Object.values(stamps).map(([, , at]) => at));

/**
 * The open hand has no room for this, or has long been quiet: the table may have played another.
 * @param {Tap} tap
 * @param {number} patience
 */
function mayBeLeftBehind({ player, forCards, isMe, current, cutOff, now }, patience) {
  const { begun, dealt, results, stamps, winner } = current;
  if (begun && !dealt.includes(player)) return true;
  if (!forCards && winner && winner !== player) return true;
  if (!results[player]) return begun && now - lastEntryAt(current) >= patience;
  // Cut off, a phone that holds only its own entry never sees the hand complete.
  return (cutOff && isMe) || now - (stamps[player]?.[2] ?? now) >= QUICKEST_HAND_MS;
}
