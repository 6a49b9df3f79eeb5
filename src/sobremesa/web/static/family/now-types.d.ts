// What GET /api/families/{id}/now answers.

interface FamilyGame {
  table: string;
  game: string;
  /** It is 0 until the first deal. */
  round: number;
  rounds: number | null;
  opened_at: number;
  seats: { name: string | null; member: number | null }[];
  /** Each seat's name as it is shown. */
  names: (string | null)[];
  /** The seats of the people whose turn it is, or who are not ready for the next round. */
  awaited: number[];
}

interface FamilyRules extends RulesChoice {
  call_every: number;
  strength: string;
}

interface FamilyNow {
  id: string;
  title: string;
  mine: number[];
  members: { number: number; name: string; colour: string | null; portrait: string | null; here: boolean }[];
  games: FamilyGame[];
  /** By game, with the one that was started last at the end. */
  rules: Record<string, FamilyRules>;
  call: string | null;
  /** `day` is 0 for Monday, and `next` is a time in seconds. */
  weekly: { day: number; time: string; zone: string; next: number } | null;
}

type NowStore = import("./now.js").NowStore;
