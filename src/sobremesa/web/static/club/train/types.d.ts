/** What the train builder is asked. */
export interface Hand {
  from: number;
  tiles: string[];
  goal: "tiles" | "points";
  blank_side: number;
  double_blank: number;
  doubles_twice: boolean;
}

/** What this browser keeps. There is no `from` until somebody has chosen one. */
export interface Draft extends Omit<Hand, "from"> {
  from: number | null;
  set: number;
}

export interface Built {
  train: string[];
  left: string[];
  best: boolean;
  train_points: number;
  left_points: number;
}

export interface State {
  draft: Draft;
  /** What "New hand" put away, until another tile is tapped in. */
  cleared: Draft | null;
  tapping: import("../../tiles/tapping.js").Tapping;
  /** The last train that was built, with the hand that it is for. */
  answer: (Built & Hand) | null;
  error: string;
  busy: boolean;
}
