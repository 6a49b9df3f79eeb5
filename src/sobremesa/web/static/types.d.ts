// The shapes that several pages share.

type Child = Node | string | number | false | null | undefined | Child[];
type Options = Record<string, string | number | boolean | number[]>;
type Size = { width: number; height: number };
type Dialog<State extends object = {}> = import("./shared/dialog.js").Dialog<State>;
/** A label, with its action or its address. */
type MenuItem = [string, string | (() => unknown)];

interface Companion {
  name: string | null;
  colour: string | null;
}

/** How a browser last set a game up. */
interface Choice {
  rulebook: string | null;
  options: Options;
  opponents: number;
  strength: string;
  companions: Companion[];
  partners: boolean;
  /** Who is with whom, two by two: each person's number from 0, or -1 for the computer. */
  pairing: number[];
  face_up: boolean;
  call_every: number;
  rated: boolean;
}

type RulesChoice = Pick<Choice, "rulebook" | "options">;

/** A caller's own words: the call to win, and names and verses for some cards. */
interface Wording {
  shout: string;
  cards: { card: number; name: string; verse: string }[];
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
  shortcuts: boolean;
  trains: "hub" | "lanes";
  portrait: string | null;
  count_unseen: boolean;
  calls_show: string;
  read_aloud: boolean | null;
  read_verses: boolean;
  read_english: boolean;
  wording: Wording | null;
  favourite_board: number[] | null;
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
  address: Address;
  /** Whether the reader runs the server. */
  owner: boolean;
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
  /** The rulebook's value for the option that says how long a game is. */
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
  /** Whether seats move in order, with hidden hands, a move clock, a shared device and bots that replace leavers. */
  takes_turns: boolean;
  /** Whether many move at once: sockets are lean, and a latecomer gets a new seat. */
  is_crowd: boolean;
  /** Whether there is a caller, with a pace. */
  caller: boolean;
  /** Whether partners have a switch of their own, since no rulebook brings them. */
  offers_partners: boolean;
  has_coach: boolean;
  can_be_rated: boolean;
  has_score_pad: boolean;
  can_take_back: boolean;
  has_printed_boards: boolean;
  /** The options that are not carried over to a match that is read from a score sheet. */
  for_one_match: string[];
  /** The option that says how long a game is, and the few values to offer. */
  length: { option: string; question: string; values: number[] };
}

interface Question {
  name: string;
  question: string;
  help: string;
  handy: boolean;
  by_round: boolean;
  in_heading: boolean;
  on_pad: boolean;
  twist: boolean;
  /** The other option whose value rules out some of these answers. */
  conflict?: { option: string; why: string };
  numeric?: boolean;
  /** How many of the answers may be chosen together. */
  up_to?: number;
  /** Present if the answers are the places of a square grid. */
  drawing?: { fewest: number };
  /** `brings` has other options that are set along with an answer. */
  answers: { value: string | number | boolean; answer: string; brings?: Options }[];
}

/** The questions to ask about a game's rules, and their answers so far. */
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
  /** The totals include what has been scored in the round in play. */
  totals: number[];
  /** The seats that win and lose together. */
  sides: number[][];
  waiting: number[];
  over: boolean;
  winners: number[];
  legal: string[];
  /** The scores with the winners on paper, who are numbered on from the last seat. */
  with_paper?: Pick<View, "scores" | "totals" | "winners"> & {
    players: { name: string | null; board: number }[];
    claims: number[];
  };
}

/** A view of a game of turns. */
interface HandView extends View {
  moves: string[];
  hand: string[];
  hand_sizes: number[];
  hands: string[][] | null;
}

/** How a game is won. */
interface Objective {
  lowest_wins: boolean;
  /** Whether each round is a win for somebody, and there are no points. */
  counts_wins: boolean;
  /** The total that ends a game, or 0 if none does. */
  target: number;
}

/** What loading/retry.js offers. It is missing if that file did not arrive. */
declare var retry: Retry | undefined;
interface Retry {
  /** Whether `import()` could not fetch a script. Browsers tell it only in the message. */
  isFailedImport(error: unknown): boolean;
  /** False once several reloads in a row have not helped. */
  canReload(): boolean;
  /** Wait until the server answers and `isReady`, or else until the wait is no longer wanted. */
  untilServerAnswers(isWanted?: () => boolean, isReady?: () => boolean): Promise<void>;
  /** Wait in the same way, reload if that is still wanted, and say whether it was. */
  reload(isWanted?: () => boolean, isReady?: () => boolean): Promise<boolean>;
}
