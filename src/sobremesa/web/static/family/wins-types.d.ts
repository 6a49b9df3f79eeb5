interface StandingLine {
  member: number;
  name: string;
  /** Whether they are still in the family. */
  active: boolean;
  place: number;
  won: number;
  played: number;
}

interface FamilyTally {
  /** Null if the wins are those of all time. */
  year: number | null;
  lines: StandingLine[];
}

interface GameStandings {
  game: string;
  title: string;
  this_year: StandingLine[];
  all_time: StandingLine[];
  /** How often each member has placed ahead of each other one. */
  ahead: Record<number, Record<number, number> | undefined>;
  records: { kind: string; title: string; of: string; value: number; names: string[]; at: number }[];
}

interface PastGame {
  id: string;
  at: number;
  title: string;
  rounds: number;
  on_pad: boolean;
  struck: boolean;
  /** The page of its table or pad, unless that has been deleted. */
  link: string | null;
  players: { name: string; total: number; won: boolean }[];
}

interface FamilyWins {
  year: number;
  standings: GameStandings[];
  latest: PastGame[];
  /** Whether no more games can be counted. */
  full: boolean;
  /** The unfinished score pads. */
  pads: { id: string; title: string; names: string[]; round: number }[];
}
