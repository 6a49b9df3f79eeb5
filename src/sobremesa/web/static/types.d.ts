// The shapes that the server sends, and what a game's folder must provide.

type Child = Node | string | number | false | null | undefined | Child[];
type Options = Record<string, string | number | boolean | number[]>;
/** A label, with what it does or where it leads. */
type MenuItem = [string, string | (() => unknown)];

interface Companion {
  name: string | null;
  colour: string | null;
}

interface Choice {
  rulebook: string | null;
  options: Options;
  opponents: number;
  strength: string;
  companions: Companion[];
  partners: boolean;
  face_up: boolean;
  call_every: number;
  rated: boolean;
}

interface Settings {
  language: string | null;
  theme: string;
  size: string;
  faces: string;
  deck: string;
  sound: boolean;
  pace: string;
  call_for_me: boolean | null;
  draw_for_me: boolean;
  count_unseen: boolean;
  calls_show: string;
  read_aloud: boolean | null;
  read_verses: boolean;
  name: string | null;
  colour: string | null;
  listed: boolean;
  lesson_offered: boolean;
  choices: Record<string, Choice>;
}

interface Boot {
  language: string;
  languages: Record<string, string>;
  words: Record<string, string[]>;
  colours: Record<string, string>;
  settings: Settings;
  data: any;
}

interface Rulebook {
  name: string;
  title: string;
  about: string;
  face_up: boolean;
  twist: boolean;
  terms: Record<string, string>;
  /** The options that may be carried over from another rulebook. */
  keeps: string[];
  /** Its value for the option that says how long a game is. */
  length: number;
  switches: { label: string; option: string; value: string }[];
}

interface GameInfo {
  name: string;
  title: string;
  seats: [number, number];
  rulebooks: Rulebook[];
  strengths: Record<string, string>;
  usual_seats: number;
  /** A crowd answers calls: there are no turns, no hands and no coach. */
  caller: boolean;
  /** The option that says how long a game is, and the few values to offer. */
  length: { option: string; question: string; values: number[] };
}

interface TableData {
  table: string;
  mine: number[];
  game: GameInfo;
}

interface Question {
  name: string;
  question: string;
  help: string;
  handy: boolean;
  by_round: boolean;
  on_pad: boolean;
  twist: boolean;
  /** Another option's value rules out some of its answers. */
  conflict?: { option: string; why: string };
  numeric?: boolean;
  /** How many of the answers may be chosen together. */
  up_to?: number;
  answers: { value: string | number | boolean; answer: string }[];
}

interface Form {
  /** The size of table that these rules would be played at, and the least that they allow. */
  seats: number;
  fewest: number;
  sides: number[][];
  options: Options;
  settled: Options;
  questions: Question[];
}

interface View {
  game: string;
  options: Options;
  seat: number | null;
  round: number;
  scores: number[][];
  /** With what has been scored in the round in play. */
  totals: number[];
  /** The seats that win and lose together. */
  sides: number[][];
  waiting: number[];
  over: boolean;
  winners: number[];
  legal: string[];
}

/** In a game of turns. */
interface HandView extends View {
  moves: string[];
  hand: string[];
  hand_sizes: number[];
  hands: string[][] | null;
}

interface Chair {
  kind: string;
  name: string | null;
  colour: string;
  empty: boolean;
  host: boolean;
  ready: boolean;
  stand_in: boolean;
  person: number | null;
}

interface Snapshot {
  version: number;
  view: View | null;
  next_seal: string;
  seal: string | null;
  table: string;
  game: string;
  rulebook: string;
  seat: number | null;
  seats: Chair[];
  /** In a lobby they may name seats beyond the chairs, which the computer takes at the start. */
  sides: number[][];
  start: string;
  pace: string;
  face_up: boolean;
  guided: boolean;
  practice: boolean;
  last_round: boolean;
  unsealed: Unsealed | null;
  wishes: Options | null;
  friends: boolean;
  code: string;
  locked: boolean;
  clock: number;
  played_at: number;
  phrases_only: boolean;
  rematch: string | null;
  hints: boolean;
  /** The table whose deal this one plays again. */
  practice_of: string | null;
  talk_off: boolean;
  /** For the rounds that are still to be dealt. */
  round_options: Options;
  /** Seconds between a caller's cards, or 0 for by hand. */
  call_every: number;
  paused: boolean;
  /** It rises when the host has a card called again. */
  repeats: number;
  host_plays: boolean;
  rated: boolean;
}

interface Unsealed {
  hash: string;
  secret: string;
  entropy: string[];
  first: number;
}

interface Lots {
  below(limit: number): number;
  shuffled<T>(pieces: T[]): T[];
}

interface Message {
  number: number;
  at: number;
  person: number;
  name: string;
  phrase: string | null;
  text: string | null;
  to: { person: number | null; name: string } | null;
}

interface Notice {
  notice: string;
  at: number;
  seat: number;
  name: string | null;
}

/** What a page's socket is told beside the game. */
interface Company {
  mine: number[];
  away: number[];
  notices: Notice[];
  talk: Message[];
  now: number;
}

interface Player {
  name: string;
  colour: string;
  /** Such as "away". */
  note?: string;
}

/** Everything that a game needs in order to draw itself. */
interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  /** The seat that is called "you". Nobody is, on a shared device or in a replay. */
  me: number | null;
  terms: Record<string, string>;
  /** The piece that has been picked up. */
  picked: string | null;
  /** The move that the coach has advised. */
  advised?: string;
  /** Whose `legal` the view holds while a cover hides that hand. */
  caller?: number | null;
  plan: string[];
  /** Moves from this one on are marked as new. */
  newFrom: number;
  /** The room that the board has, in pixels. */
  room: { width: number; height: number };
  play(...moves: string[]): void;
  redraw(): void;
  /** Open a dialog that closes when the position changes. A replay or a review has none. */
  ask?(title: string, content: (dialog: { close(): void; redraw(): void }) => Child): void;
}

interface Action {
  label: string;
  moves: string[];
  /** For a button that leads to a choice among its moves, and does not make them. */
  choose?(): void;
  /** For a move that is made without being waited for: why it is on offer. */
  why?: string;
  quiet?: boolean;
}

interface LogLine {
  text: string;
  seat: number | null;
}

/** How the pieces of a hand look and behave. The text of a piece that can be turned says which way round it is. */
interface Pieces<V extends HandView = HandView> {
  draw(piece: string, view: V): Element;
  identity(piece: string): string;
  /** For a screen reader, where the text will not do. */
  name?(piece: string): string;
  turned?(piece: string): string;
  sorts: { label: string; order(a: string, b: string): number }[];
  movesOf(piece: string, view: V): string[];
  /** The move that one tap on the piece makes, in a game that asks where only when that matters. */
  plainMove?(piece: string, view: V): string | null;
  /** In a game where pieces are lined up beforehand, on a shelf of their own. */
  plan?: {
    label: string;
    hint: string;
    start(view: V): Element;
    /** Which way round the piece at `index` should lie to follow the one before, or null if it cannot. */
    joined(plan: string[], index: number, view: V): string | null;
  };
}

/** What the index.js in a game's folder exports. */
interface GameModule<V extends View = View> {
  board(scene: Scene<V>): Element;
  log(scene: Scene<V>): LogLine[];
  /** Call before drawing a change. What it returns is called after, to slide things into place. */
  motion(before: V | null, scene: Scene<V>): () => void;
  /** The sound of winning the game. */
  cheer(): void;
  ending(scene: Scene<V>): { headline: string; details: Element };
  /** Whether the last round's ending matters more than the final scores. */
  roundComesFirst?: boolean;
  /** What to say when no seat has won the game, if somebody without one has. */
  outsideWinner?(scene: Scene<V>): string | null;
  /** Whether a finished round was played with the deal that these lots give. */
  wasDealt(lots: Lots, first: number, view: V): boolean;
  roundTitle(view: V): string;
}

/** What a game of turns exports besides. */
interface TurnGame<V extends HandView = HandView> extends GameModule<V> {
  pieces: Pieces<V>;
  prompt(scene: Scene<V>): string;
  actions(scene: Scene<V>): Action[];
  tip(scene: Scene<V>): string | null;
  /** The move to make for the player when there is no choice, and the call to make for them. */
  forced(view: V): string | null;
  call?(view: V): string | null;
  /** Whether the speed of a move would tell other people something about the hand. */
  isTelling?(move: string): boolean;
  /** Whether an entry in `moves` shows nothing, and so leaves a hint standing. */
  isSecret?(entry: string): boolean;
  /** Whether there is something to ask the coach, in a game where that is not just having a piece to play. */
  hasChoice?(view: V): boolean;
  /** The game's own private fields, as they are for a spectator. */
  secrets: Partial<V>;
  /** Whether an entry in `moves` was made without being waited for. */
  isRemark?(entry: string): boolean;
  unseen(scene: Scene<V>): Child;
}
