/** Somebody in a family, as the deal of the day names her. */
interface DailyMember {
  family: string;
  member: number;
  name: string;
  colour: string | null;
  portrait: string | null;
}

interface FamilysDay {
  family: string;
  title: string;
  me: number;
  /** Those who have finished. Their scores are null until her own try is over. */
  played: (DailyMember & { score: number | null })[];
}

interface DailyView {
  people: DailyMember[];
  /** Her place in `people`, or null until a shared device says who is playing. */
  me: number | null;
  started: boolean;
  score: number | null;
  master: number | null;
  streak: number;
  unfinished: string[];
  families: FamilysDay[];
}

/** A date as "2027-01-31", and who is meant if the device could be more than one person's. */
interface DailyQuery {
  day: string;
  who: { family: string; member: number } | null;
}
