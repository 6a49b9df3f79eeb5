interface TileView extends HandView {
  /** What this seat drew, by the number of the move. */
  drawn: Record<number, string[]>;
}
