interface TrainEvent {
  move: number;
  kind: "drew" | "marker-on" | "marker-off" | "covered" | "dead-double";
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
}

type TrainScene = Scene<TrainView>;
