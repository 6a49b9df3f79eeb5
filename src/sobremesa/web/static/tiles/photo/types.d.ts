/** What a page tells the photo's dialog about the hand that it wants. */
interface PhotoHand {
  /** What stands beside the sum. */
  owner: () => Child;
  /** The highest number in the set. */
  set: () => number;
  /** A way to change the set, which is shown when a tile is beyond it. */
  otherSets?: () => Child;
  /** The tiles that were entered before the photo. */
  earlier: string[];
  /** Whether those count too unless the reader says not, as when several hands make one score. */
  addsUp: boolean;
  score: (tiles: string[]) => number;
  /** The label of the button that accepts the tiles. */
  label: string;
  use: (tiles: string[]) => unknown;
}

/** Where a tile lies, in the picture's pixels. */
interface PhotoPlace {
  /** Around the tile, from the end of its first half. */
  corners: number[][];
  x: number;
  y: number;
  /** From the first half toward the second, in degrees. */
  angle: number;
  length: number;
  width: number;
}

interface PhotoTile {
  key: number;
  /** Its halves in the order that they lie, which after a correction may have the lower first. */
  text: string;
  doubtful: boolean;
  /** One that was added by hand has none. */
  place: PhotoPlace | null;
}

interface PhotoPicture {
  url: string;
  width: number;
  height: number;
}

interface PhotoReview {
  picture: PhotoPicture | null;
  tiles: PhotoTile[];
  countsEarlier: boolean;
  /** The photo that is being counted, with its picture once there is one. */
  waiting: { picture: PhotoPicture | null } | null;
  /** What went wrong with the last photo, and its file if sending it again may help. */
  trouble: { message: string; file?: Blob } | null;
  /** What the last correction did. */
  said: string;
}
