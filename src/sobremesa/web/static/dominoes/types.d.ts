interface DominoEvent {
  move: number;
  seat: number;
  kind: "scored" | "drew" | "passed";
  points?: number;
  /** The part of the points that is for a pase corrido. */
  pass_bonus?: number;
  /** The numbers that the seat could not play on. */
  numbers?: number[];
}

interface Outcome {
  how: "out" | "blocked" | "target";
  by: number;
  pips: number[];
  winners: number[];
  award: number;
  /** The part of the award that is for a capicúa. */
  capicua?: number;
  /** Whether a tied cierre went to the side that led. */
  tie_broken?: boolean;
}

interface DominoView extends TileView {
  options: Options & { target: number; hand: number };
  events: DominoEvent[];
  boneyard_size: number;
  leader: number;
  lead: string | null;
  spinner: string | null;
  /** L and R grow from the lead, whose high half faces L. U and D grow from the spinner. */
  arms: Record<string, string[]>;
  ends: Record<string, number>;
  /** In All Fives, the halves that each end adds to the sum. */
  counted: Record<string, number[]> | null;
  scored: number[];
  lacks: number[][];
  outcome: Outcome | null;
}

type DominoScene = Scene<DominoView>;
