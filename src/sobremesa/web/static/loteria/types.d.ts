/** A board's 16 cards, row by row. */
type Tabla = number[];

interface SeatBoards {
  boards: Tabla[];
  marks: number[];
  /** Which of the boards were chosen, and not dealt. */
  chosen: number[];
}

interface Claim {
  seat: number | null;
  /** The number on a printed board, or 0 for a shop-bought one, whose `board` has only the cards that won. */
  paper: number | null;
  board: Tabla;
  /** The places that make the pattern. */
  shape: number[];
  chosen?: boolean;
}

interface LoteriaView extends View, SeatBoards {
  options: Options & { rounds: number; pattern: string; shape: number[]; boards: number; without: number[] };
  called: number[];
  deck_size: number;
  /** `step` counts the calls and take-backs before it. */
  taken_back: { card: number; step: number }[];
  claims: Claim[];
  /** Every seat's boards, which only a replay has. */
  everybody: SeatBoards[] | null;
}

interface LoteriaScene extends Scene<LoteriaView> {
  // A replay has none of these.
  table?: Snapshot | null;
  tapCard?(card: number): void;
  /** The view as it is by then, for a dialog that keeps up with the caller. */
  latestView?(): LoteriaView | null;
}

interface BoardState {
  /** The seat whose boards a replay shows. */
  watched?: number;
  /** For each board, the place that the Tab key stops at. */
  tabStops?: Record<number, number>;
}

interface LoteriaState {
  /** The cards on which this page has laid a bean in this round. */
  beans: number[];
  /** The latest round to which this device has added its randomness. */
  readyFor: number;
  /** Whether the browser refuses to speak until the page has been touched. */
  voiceBlocked: boolean;
}

/** Something to say in Spanish, and perhaps the same in English. */
interface Saying {
  es: string;
  en?: string;
}

type LoteriaSession = import("./session.js").default;
