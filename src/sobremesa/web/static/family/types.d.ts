interface FamilyMember {
  number: number;
  name: string;
  colour: string | null;
  portrait: string | null;
  /** Whether she has notifications on, on any device. */
  reachable: boolean;
}

/** Anybody but a member gets only the fields down to `mine`. */
interface FamilyView {
  id: string;
  version: number;
  title: string;
  names: { number: number; name: string }[];
  /** The numbers of the members whose device this is. */
  mine: number[];
  organiser: number;
  members: FamilyMember[];
}

interface FamilyState {
  /** Which of `mine` is using the device. */
  me: number | null;
}

type FamilyStore = import("../club/document.js").DocumentStore<FamilyView, FamilyState>;
