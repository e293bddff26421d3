// What a phone scores from. These mirror scorekeeper/rules/scoring/records.py, scoring.py and standings.py.

interface ScoringRules {
  method: "own-cards" | "winner-collects" | "hands-won";
  going_out: number;
  knockout_points: number;
  missed_hand: "nothing" | "mean" | "worst";
  ending: "day" | "target" | "hands" | "elimination" | "when-told";
  target: number;
  hands_to_play: number;
  first_player: "highest-hand" | "highest-total" | "left-of-dealer" | "went-out";
  fingerprint: string;
}

interface Seat {
  player: number;
  team: string | null;
  away: boolean;
}

interface HandRecord {
  number: number;
  dealt: number[];
  results: Record<number, Result>;
  dealer?: number | null;
  void?: boolean;
  namedFirst?: number | null;
  namedDealer?: number | null;
  side?: string | null;
  stamps?: Record<number, Stamp>;
}

interface Adjustment {
  player: number;
  points: number;
  after: number;
  label: string;
}

interface GameRecord {
  rules: ScoringRules;
  cards: Card[];
  names: Record<number, string>;
  seats: Seat[];
  hands: HandRecord[];
  adjustments: Adjustment[];
  lot: number;
  playOn: boolean;
}

/** A hand that counts, or an adjustment. */
interface Line {
  hand?: HandRecord;
  adjustment?: Adjustment;
  scores: Totals;
  totals: Totals;
}

interface ScoreSheet {
  game: GameRecord;
  players: number[];
  lines: Line[];
  hands: (Line & { hand: HandRecord })[];
  totals: Totals;
  /** By the number of the hand that put them out. */
  eliminated: Totals;
  stillIn: number[];
}

interface Standing {
  members: number[];
  team: string | null;
  total: number;
  played: number;
  present: boolean;
  eliminatedIn: number;
  /** None: too few hands to win. */
  rank?: number;
  averagedOver?: number;
}

/** How each player ended their last game of a day. */
interface PastDay {
  day: string;
  finals: Record<number, { name: string; total: number; badness: number; game: number }>;
}

/** As scorekeeper/web/live/scorer_data.py and the board's presenter write it. */
interface PackedRecord {
  rules: ScoringRules;
  seats: [player: number, team: string | null, away: boolean][];
  hands: [
    dealt: number[],
    results: (number | Result | null)[],
    dealer: number | null,
    isVoid?: boolean,
    namedFirst?: number | null,
    namedDealer?: number | null,
    side?: string | null,
  ][];
  adjustments: [player: number, points: number, after: number, label: string][];
  lot: number;
  playOn: boolean;
  totals: Totals;
  lastTime: PastDay | null;
  tookOver: boolean;
  /** Changes whenever the roster may have. */
  layout: number;
  day: string;
  title: string;
  ended: boolean;
  /** For the next game, where the table's rules are no longer this one's. */
  next?: [keypad: Partial<Game>, rules: ScoringRules, title: string];
}

type Person = [player: number, name: string, mark: [text: string, colour: number]];

/** A game as the changes that wait on this phone leave it. */
interface Played {
  game: Game;
  sheet: ScoreSheet;
  day: string;
  title: string;
  saves: Save[];
  /** Hands that other phones may hold the rest of. With any, no outcome can be claimed. */
  inPart: number[];
}
