/** A board's 16 cards, row by row. */
type Tabla = number[];

interface SeatBoards {
  boards: Tabla[];
  marks: number[];
}

interface Claim {
  seat: number | null;
  /** The number on a printed board. */
  paper: number | null;
  board: Tabla;
  /** The places that make the pattern. */
  shape: number[];
}

interface LoteriaView extends View, SeatBoards {
  options: Options & { rounds: number; pattern: string; shape: number[]; boards: number; without: number[] };
  called: number[];
  deck_size: number;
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
  /** What is to be said once the browser has loaded its voices, or has been touched. */
  unspoken: string;
}

type LoteriaSession = import("./session.js").default;
