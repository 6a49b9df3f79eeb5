interface FamilyMember {
  number: number;
  name: string;
  colour: string | null;
  portrait: string | null;
  /** Whether she has notifications on, on any device. */
  reachable: boolean;
  /** The server's address when she was last sent her link. */
  address: string | null;
  devices: number;
}

/** Anybody but a member gets only the fields down to `mine`, and those of the notices. */
interface FamilyView extends NoticesView {
  id: string;
  title: string;
  names: { number: number; name: string }[];
  /** The numbers of the members whose device this is. */
  mine: number[];
  organiser: number;
  members: FamilyMember[];
  wins: FamilyWins;
}

interface FamilyState {
  /** Which of `mine` is using the device. */
  me: number | null;
  /** What has been chosen in the standings. */
  showing?: { game?: string; allTime?: boolean; member?: number };
}

type FamilyStore = import("../club/document.js").DocumentStore<FamilyView, FamilyState>;

interface Knock {
  /** The knocking device is not told it. */
  id?: string;
  name: string;
  check: number;
  seconds_left: number;
}

interface ShutOut {
  name: string;
  why: "replaced" | "removed";
  /** When the device had come in. */
  since: number;
}

interface NoticesView {
  version: number;
  /** This device's own knock. */
  knock: Knock | null;
  knocks: Knock[];
  notices: { member: number; number: number; kind: "link" | "let-in" | "replaced"; at: number; text: string }[];
  shut_out: ShutOut[];
}
