type How = "mix" | "standing" | "swiss" | "final";

/** The part of a game that somebody played: from round `joined` until round `left`, on the total `start`. */
interface NightStay {
  joined: number;
  left: number | null;
  start: number | null;
}

/** A stay as it is being typed. `home` is whether a leaver has left the night too. */
interface TypedStay {
  late: boolean;
  early: boolean;
  home: boolean;
  joined: string;
  left: string;
  start: string;
}

/** People are numbers: their places in the night's `people`. */
interface NightTable {
  number: number;
  pad: string;
  people: number[];
  top: boolean;
  sides: number[][];
  /** `totals` and `places` have one for each side, once a round is finished. */
  totals: number[];
  places: number[];
  /** One for each side, or none if nobody came late or left. */
  stays: NightStay[];
  rounds: number;
  begun: boolean;
  over: boolean;
  from_card: boolean;
  screen: { table: string | null; taken: boolean[] } | null;
}

interface NightGame {
  how: How;
  tables: NightTable[];
  out: number[];
  last_round: boolean;
}

interface NightLine {
  person: number;
  /** The fixed partner who has the same results, and so shares the line. */
  partner: number | null;
  place: number;
  points: number;
  played: number;
  wins: number;
  lead: number;
  games: (number | null)[];
  excused: number[];
  /** The latest game, from 1, played at the final's table or at one that leads to it. */
  reached: number | null;
}

interface NightView {
  id: string;
  version: number;
  holds: boolean;
  parent: string | null;
  title: string;
  date: number;
  game: string;
  options: Options;
  objective: Objective;
  size: number;
  sizes: number[];
  in_pairs: boolean;
  goes_below_zero: boolean;
  for_first: number;
  rated: boolean;
  finished: boolean;
  ways: How[];
  people: { name: string; left: boolean; partner: number | null }[];
  /** Only organisers get `needs`, which has one for each person, and `unmet`. */
  needs?: { table: number | null; beside: number[]; apart: number[]; absent: string[] }[];
  unmet?: { person: number; need: "table" | "beside" | "apart" | "partner"; other: number | null }[];
  games: NightGame[];
  standings: NightLine[];
}

interface NightState {
  /** The tab and the game that the reader chose, and the stage of the night at which they did. */
  chosen: { tab: string; game: number; at: string } | null;
  search: string;
  /** The nights whose private link this browser has looked at. */
  linksSeen: string[];
}

type NightStore = import("../document.js").DocumentStore<NightView, NightState>;

interface SeatsView {
  id: string;
  version: number;
  holds: boolean;
  game: number;
  number: number;
  rated: boolean;
  names: string[];
  seats: ("mine" | "taken" | null)[];
  table: string | null;
}
