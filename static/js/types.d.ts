// The shapes that cross the wire or rest in storage. scorekeeper/web/live/keypad_data.py writes Game.

type Kind = "out" | "cards" | "points" | "knocked-out" | "sat-out" | "in-pile";

interface Result {
  kind: Kind;
  cards?: string[];
  points?: number;
  as_written?: boolean;
}

interface Claim {
  player: number;
  result: Result | null;
  /** What this phone showed when the player began to change it. */
  replaces: Result | null;
}

/** A game's id, or a stand-in for one that the server has yet to start: see docs/architecture.md. */
type GameId = number | string;

type Totals = Record<number, number>;

/** What can wait on a phone besides entries. */
type Action =
  | { kind: "leave" | "return"; player: number }
  | { kind: "end" | "reopen" | "void" }
  | { kind: "undo"; token: string }
  | { kind: "start"; seats: (readonly [number, string | null])[]; lot: number; rules: string };

/** scorekeeper/rules/scoring/saves.py explains it. Its stored form is a promise. */
interface Save {
  format: number;
  id: string;
  game: GameId;
  hand: number;
  order: number;
  madeAt: number;
  madeAtByServer?: number;
  entries: Claim[];
  action?: Action;
  side?: string | null;
  replaces_side?: string | null;
  seen?: number;
  after?: string;
  sure?: boolean;
  /** People whom the server has yet to hear of. Their ids are below zero. */
  newcomers?: { player: number; name: string }[];
}

interface Frame {
  tag: string;
  html: string;
  rules: string;
}

interface Reply {
  status?: "saved" | "clash" | "kept" | "refused" | "unreadable";
  ids?: string[];
  revision?: number;
  game?: number;
  /** The newcomers' real ids. */
  players?: Record<number, number | null>;
  error?: string;
}

type Card = [
  id: string,
  name: string,
  face: string,
  look: string,
  points: number,
  copies: number | null,
  key: string,
  side: string | null,
];

type Stamp = [name: string | null, device: string, at: number];

interface Game {
  id: GameId;
  /** The hand being played, as this phone has it. */
  hand: number;
  /** The same, as the server has it. */
  tablesHand?: number;
  /** An unfinished hand that this phone's player has moved on from. */
  leftForLater?: number;
  correcting: boolean;
  over: boolean;
  runsOutAt: number | null;
  names: Record<number, string>;
  marks: Record<number, [text: string, colour: number]>;
  /** By the ids that phones with no server gave them. */
  standIns: Record<number, number>;
  /** The 2 of "Game 2". */
  label: number;
  /** Those who have not left. */
  present: number[];
  /** Those who are dealt into the next hand. */
  seated: number[];
  /** The hand being played, the one before it and unfinished ones, as the server has them. */
  hands: Record<number, HandRecord>;
  /** Whether the table counted its latest hand as one pile. */
  onePile: boolean;
  hasTeams: boolean;
  lowestWins: boolean;
  collects: boolean;
  countsWins: boolean;
  decks: number;
  sides: string[];
  knocksOut: boolean;
  cards: Card[];
  offKeypad: string[];
}

/** A hand as this phone knows it: the server's entries, with its own waiting ones on top. */
interface Hand extends HandRecord {
  side: string | null;
  stamps: Record<number, Stamp>;
  winner: number | undefined;
  missing: number[];
  begun: boolean;
  whole: boolean;
  begunAt: number;
}

/** What is on the keypad. */
interface Draft {
  game: GameId;
  hand: number;
  player: number;
  cards: string[];
  /** Null while cards are being tapped. */
  typed: string | null;
  side: string | null;
  replaces: Result | null;
  replacesSide: string | null;
  /** Saved in the same change: the new winner, when these are the old one's cards. */
  also: Claim[];
  own: boolean;
  /** Where this is the winner's pile: the losers who go into it. */
  pile?: Claim[];
  /** Who entered `replaces`, if that was on another phone. */
  by?: string;
  /** Until its hand is chosen: when the tapping began. `hand` is then only the likeliest. */
  undecidedAt?: number;
  /** Until then too: who went out, which is saved once the hand is chosen. */
  winner?: number;
}

/** What pages/offline.js adds to the board, once it has been fetched. */
interface OwnScorer {
  /** The server's game and any started after it, as the waiting changes leave them. */
  games(section: HTMLElement): Game[];
  /** If it has drawn the board: whether that has a banner, and the changes not in its totals. */
  paint(section: HTMLElement): { hasBanner: boolean; uncounted: Save[] } | undefined;
  /** What a usable board can wait for: the ring of seats, and the news of changed totals. */
  adorn(section: HTMLElement, board: HTMLElement, game: Game): void;
  /** Those that it takes over while its board shows. */
  buttons: Record<string, (game: Game, player: number, source?: HTMLElement) => unknown>;
  /** Opens a tab's page with no server, if it can. */
  open(link: HTMLAnchorElement): boolean;
}

declare const htmx: {
  ajax(method: string, url: string, options: object): Promise<void>;
  swap(context: object): Promise<void>;
};
