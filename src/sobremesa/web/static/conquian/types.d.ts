/** A card's stay in the middle. */
interface Offer {
  card: string;
  from: number;
  how: "turned" | "discarded" | "forced";
}

interface Middle extends Offer {
  /** The seats that have yet to answer. */
  offered: number[];
  /** Who turns up the next card if they all pass. */
  then: number;
}

interface CardView extends HandView {
  options: Options & { target: number; hand: number };
  phase: "give" | "offer" | "discard" | "over";
  first: number;
  /** The cards that a table needs. */
  goal: number;
  stake: number;
  next_stake: number;
  stock_size: number;
  dead: string[];
  tables: string[][][];
  middle: Middle | null;
  /** `move` is how many moves had been made when the card got there. */
  offers: (Offer & { move: number; taker: number | null })[];
  outcome: { winner: number | null; gave: string[] } | null;
  gave: string | null;
  received: string | null;
  /** The takes that are worth showing, simplest first. */
  ways: string[];
}

type CardScene = Scene<CardView>;
