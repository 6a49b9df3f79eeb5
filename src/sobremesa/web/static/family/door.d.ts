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

interface DoorView {
  version: number;
  /** This device's own knock. */
  knock: Knock | null;
  knocks: Knock[];
  notices: { member: number; number: number; kind: "link" | "let-in" | "replaced"; at: number; text: string }[];
  shut_out: ShutOut[];
}

interface FamilyView extends DoorView {}

interface FamilyMember {
  /** The server's address when she was last sent her link. */
  address: string | null;
  devices: number;
}
