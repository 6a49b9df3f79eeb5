/** 16 cards, row by row. */
type Tabla = number[];

interface Share {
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

interface LoteriaView extends View, Share {
  options: Options & { rounds: number; pattern: string; boards: number; without: number[] };
  called: number[];
  deck_size: number;
  claims: Claim[];
  /** Only in a replay. */
  everybody: Share[] | null;
}

interface LoteriaScene extends Scene<LoteriaView> {
  /** A replay has none. */
  table?: Snapshot | null;
}
