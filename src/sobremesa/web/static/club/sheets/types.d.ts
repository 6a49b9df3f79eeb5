/** What the person has said about how to read a sheet. Rows are named by number, and columns by letter. */
interface SheetChoices {
  worksheet?: number;
  players?: "across" | "down";
  names?: string[];
  skip?: string[];
  keep?: string[];
  running_totals?: boolean;
  blanks?: string;
}

interface SheetCell {
  cell: string;
  text: string;
  use: "name" | "score" | "label" | null;
}

/** How the server read a sheet. It has either `found` or `problem`. */
interface SheetPreview<Found> {
  found: Found | null;
  problem: { code: string; detail: string; cell: string; answers: { label: string; choices: SheetChoices }[] } | null;
  worksheets: string[];
  worksheet: number;
  players: "across" | "down";
  joined: boolean;
  running_totals: boolean;
  rows: string[];
  columns: string[];
  cells: SheetCell[][];
  whole: boolean;
}

interface OpenSheet<Found = unknown> extends SheetPreview<Found> {
  kind: "names" | "scores";
  file: Blob;
  choices: SheetChoices;
  /** Newer choices, with which the sheet is being read again. */
  wanted?: SheetChoices;
}

/** What a score sheet holds. Only one that a pad exported has a `rulebook`. */
interface FoundScores extends RulesChoice {
  game: string;
  players: string[];
  scores: (number | null)[][];
  totals: number[];
  stays: { joined: number }[];
  left_out: string[];
  progress: { seats: number | null } | null;
}

/** Names that are being typed, pasted or read from a file. */
interface NameList {
  text: string;
  sheet: OpenSheet<{ names: string[] }> | null;
  isFile: boolean;
  /** Why the text could not be read at all. */
  error: string;
}
