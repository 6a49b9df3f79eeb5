interface PadPlayer {
  name: string;
  start: number;
  joined: number;
  left: number | null;
}

interface PadBonus {
  name: string;
  points: number;
}

interface PadView {
  id: string;
  version: number;
  holds: boolean;
  /** The night that it is part of. */
  parent: string | null;
  /** The family that it counts for, which only members are told. */
  family: string | null;
  /** The pad's place at a club night. */
  where: {
    title: string;
    game: number;
    table: number;
    screen: string | null;
    card: boolean;
    organises: boolean;
  } | null;
  game: string;
  rulebook: string;
  game_title: string;
  rulebook_title: string;
  options: Options;
  objective: Objective;
  /** The label of the button for a round that nobody won. */
  no_winner: string;
  /** The highest number on a tile, in a game of tiles. */
  highest: number | null;
  players: PadPlayer[];
  sides: number[][];
  scores: (number | null)[][];
  tallying: boolean;
  totals: number[];
  places: number[];
  over: boolean;
  winners: number[];
  round: number;
  rounds: number | null;
  stop_after: number | null;
  /** The engine of each round that is played or foreseen. */
  engines: (string | null)[];
  opening: string;
  starter: number | null;
  worth: Record<string, number>;
  winner_takes: "others" | "difference" | "all" | null;
  multiple: number;
  stake: number | null;
  /** Whether a round's winner scores nothing, while the others count their own tiles. */
  winner_is_spared: boolean;
  winning_bonus: PadBonus | null;
  playing_bonus: PadBonus | null;
  /** The score of the side that goes out, where that is not simply what its tiles count. */
  going_out: number | null;
  open_penalty: number;
  goes_below_zero: boolean;
  /** Whether a pair may come late or leave. */
  takes_pairs: boolean;
  late_start: number;
  can_undo: boolean;
}

/** A player, or a pair. */
interface PadSide extends PadPlayer {
  seat: number;
  colour: string;
  total: number;
  place: number;
}

/** `closedAt` is when a round was last settled by one tap, by `performance.now()`. */
type PadStore = import("../document.js").DocumentStore<PadView, { closedAt: number }>;
