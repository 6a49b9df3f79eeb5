interface ClubMember {
  name: string;
  also: string[];
}

interface ClubSeason {
  title: string;
  nights: { id: string; title: string; date: number; finished: boolean; players: number; winners: string[] }[];
  table: { place: number; name: string; points: number; wins: number; games: number; nights: number }[];
}

interface ClubLeaderboard {
  ladder: string;
  title: string;
  lines: { place: number | null; name: string; rating: number; games: number; provisional: boolean }[];
}

interface ClubView {
  id: string;
  version: number;
  holds: boolean;
  title: string;
  roster: ClubMember[];
  seasons: ClubSeason[];
  leaderboards: ClubLeaderboard[];
  /** Only organisers get `needs` and `pairs`. */
  needs?: { name: string; table: number | null; beside: string[]; apart: string[] }[];
  pairs?: [string, string][];
}

interface ClubMonth {
  month: string;
  nights: { day: string; title: string }[];
  people: { name: string; came: boolean[] }[];
}

interface ClubState {
  /** The season on show, counted from the end so that a new one shows at once. */
  season: number;
  /** The members who are ticked as having come. */
  ticked: string[];
}

type ClubStore = import("../document.js").DocumentStore<ClubView, ClubState>;
