// What the server sends to a table's page, the page's state, and what a game's folder must provide.

type Session = import("./session.js").Session;

interface Boot {
  /** The cast: each creature's key, with what kind of creature it is. */
  creatures: Record<string, string>;
}

interface Companion {
  portrait?: string | null;
}

interface TableData {
  table: string;
  mine: number[];
  game: GameInfo;
}

interface Chair {
  kind: string;
  name: string | null;
  /** The name as it is shown, which tells two alike apart. */
  label: string | null;
  colour: string;
  portrait: string | null;
  empty: boolean;
  host: boolean;
  ready: boolean;
  stand_in: boolean;
  /** Whether the person whose name it has left for good. */
  departed: boolean;
  person: number | null;
  /** The person's number in the table's family, if she belongs to it. */
  member: number | null;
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
  /** In a lobby, the sides may name seats beyond `seats`, which the computer takes at the start. */
  sides: number[][];
  /** In a lobby, how many seats would play if the game started now. */
  starting_size: number | null;
  /** The seats at this device, where the snapshot came by the socket. */
  mine?: number[];
  start: string;
  pace: string;
  face_up: boolean;
  guided: boolean;
  /** Whether this is somebody's try at the deal of the day. */
  daily: boolean;
  practice: boolean;
  last_round: boolean;
  unsealed: Unsealed | null;
  wishes: Options | null;
  friends: boolean;
  code: string;
  locked: boolean;
  clock: number;
  played_at: number;
  /** The seat of a rated game's bot whose move waits for its search to be ready. */
  preparing: number | null;
  phrases_only: boolean;
  rematch: string | null;
  hints: boolean;
  /** The table whose deal this one plays again. */
  practice_of: string | null;
  talk_off: boolean;
  /** The options for the rounds that are still to be dealt. */
  round_options: Options;
  /** Seconds between a caller's cards, or 0 for by hand. */
  call_every: number;
  paused: boolean;
  /** How many times the host has had a card called again. */
  repeats: number;
  host_plays: boolean;
  wording: Wording | null;
  rated: boolean;
  family: string | null;
  objective: Objective;
}

interface Unsealed {
  hash: string;
  secret: string;
  entropy: string[];
  first: number;
}

/** The random choices that follow from a seal. */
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
  /** The new name, after a change of name. */
  to?: string;
}

/** Who is here and what they have said, which a page's socket sends beside the snapshot. */
interface Presence {
  mine: number[];
  /** Whether this device has held the table up for so long that it is asked "Still there?". */
  asked: boolean;
  away: number[];
  notices: Notice[];
  talk: Message[];
  now: number;
}

interface Player {
  name: string;
  colour: string;
  /** A word beside the name, such as "away". */
  note?: string;
  /** Whether the computer has taken the seat for good, from the person whose name it keeps. */
  replaced?: boolean;
  /** The creature of the cast that shows this player, or null for an initial. */
  portrait?: string | null;
  reaction?: Reaction;
}

/** What a portrait is reacting to. */
type Reaction = "drew" | "last" | "won";

/** Everything that a game needs in order to render itself. */
interface Scene<V extends View = View> {
  view: V;
  players: Player[];
  /** The seat that is called "you". Nobody is, on a shared device or in a replay. */
  me: number | null;
  terms: Record<string, string>;
  objective: Objective;
  /** The piece that has been picked up. */
  picked: string | null;
  /** The move that the coach has advised. */
  advised?: string;
  /** The seat whose `legal` the view holds while a cover hides its hand. */
  coveredSeat?: number | null;
  plan: string[];
  /** Moves from this one on are marked as new. */
  newFrom: number;
  boardState: BoardState;
  updateBoard(changes: BoardState): void;
  play(...moves: string[]): void;
  /** Open a dialog that closes when the position changes. A replay or a review has none. */
  openDialog?: typeof import("../shared/dialog.js").openDialog;
}

interface LogLine {
  text: string;
  seat: number | null;
}

/** What a game says of a finished round. */
interface Ending {
  headline: string;
  /** Sentences on how the score came about. */
  reckoning?: (string | false | null | undefined)[];
  /** Whether those make the headline needless under the heading of a game's end. */
  implied?: boolean;
  /** What a side was left with. */
  left?: (seats: number[]) => Child;
  /** Shown beside the scores. */
  picture?: Child;
}

/** What the index.js in a game's folder exports. */
interface GameModule<V extends View = View> {
  /** What a page must wait for before it uses the rest. */
  ready?: Promise<unknown>;
  /** Show and say everything from now on in a caller's own words. */
  useWording?(wording: Wording | null): void;
  board(scene: Scene<V>, room: Size): Element;
  log(scene: Scene<V>): LogLine[];
  /** Measure the board before a change is rendered. What this returns is called after, to slide things into place. */
  motion(before: V | null, scene: Scene<V>): () => void;
  /** Play the sound of winning the game. */
  cheer(): void;
  ending(scene: Scene<V>): Ending;
  /** Whether the last round's ending matters more than the final scores. */
  roundComesFirst?: boolean;
  /** Whether a finished round was played with the deal that `lots` give. */
  wasDealt(lots: Lots, first: number, view: V): boolean;
  roundTitle(scene: Scene<V>): string;
}

type ChatLine = Message | Notice;

interface Chat {
  lines: ChatLine[];
  /** The latest lines, which float over the table for a while. */
  bubbles: ChatLine[];
  unread: number;
  open: boolean;
  /** The people whose messages are hidden. */
  muted: number[];
}

/** What the reader has chosen to see on the board. Each game's types.d.ts adds its own optional fields. */
interface BoardState {}

interface TableState {
  snapshot: Snapshot | null;
  /** The seats of the people at this device. */
  mine: number[];
  away: number[];
  /** Whether any presence has arrived since the page opened. */
  hasPresence: boolean;
  /** Why the server will not show this table, if it will not. */
  closedBecause: string | null;
  /** Whether a move is on its way to the server. */
  busy: boolean;
  /** A message that stands in place of the prompt. */
  notice: string | null;
  /** What is in sight between rounds. The last move stays for a moment before the results. */
  showing: "last-move" | "results" | "board";
  boardState: BoardState;
  chat: Chat;
  /** In a lobby, the options that differ from the rulebook's, each as its question and its answers. */
  rules: Record<string, [string, string[]]> | null;
  /** The player's new rating, after a rated match. */
  rating: { number: number; change: number; provisional: boolean } | null;
  family: import("../family/at-table.js").FamilyAtTable | null;
}

interface Phase {
  onBoard: boolean;
  ended: boolean;
}
