type TwistEvent = "free-pass" | "may-close" | "marker-stays" | "wild-over" | "whistle";

interface Foot {
  train: string;
  /** The double's place in the train. Its toes follow it there. */
  at: number;
  toes: number;
  wanted: number;
}

interface Wild {
  seat: number;
  effect: string | null;
  choosing: boolean;
  lasts: boolean;
  skipping: number | null;
  pays: number | null;
}

interface TrainEvent {
  move: number;
  kind: "drew" | "marker-on" | "marker-off" | "covered" | "dead-double" | TwistEvent;
  seat: number;
  count: number;
}

interface TrainView extends TileView {
  options: Options & { set: number; rounds: number };
  events: TrainEvent[];
  points: number[][] | null;
  engine: number;
  starter: number;
  hunt: number[] | null;
  boneyard_size: number;
  trains: Record<string, string[]>;
  ends: Record<string, number>;
  markers: number[];
  open_doubles: string[];
  may_chain: boolean;
  mexican_waits: boolean;
  called: number[];
  went_out: number | null;
  // Each of these is there only with its twist.
  feet?: Foot[];
  counted?: number;
  wild?: Wild | null;
  direction?: 1 | -1;
  peeked?: string | null;
  returned?: string | null;
}

interface BoardState {
  /** The train that has been opened to its full length. */
  unfolded?: string | null;
}

type TrainScene = Scene<TrainView>;
