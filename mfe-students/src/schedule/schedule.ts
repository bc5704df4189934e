import type { Html, Phrase } from "labsite/section";
import type { Pointer } from "../topics/topic";

export interface Supervisor extends Pointer {
  id: string;
  initials: string;
}

export interface Row {
  id: string;
  kind: "talk" | "break" | "exam";
  /** `HH:MM` in the site's time zone, as is `end`. */
  start: string;
  end: string;
  who: string[];
  what?: Phrase;
  supervisors: Supervisor[];
}

export interface Room {
  id: string;
  name: Phrase;
  rows: Row[];
}

/** The release's `schedule` document. */
export interface Schedule {
  title: Phrase;
  /** `YYYY-MM-DD` */
  date: string;
  /** The date as the page shows it. */
  day: string;
  /** What stands between two names in a list. */
  separator: string;
  intro?: Html;
  playlist?: string;
  slotMinutes: number;
  organiser?: Pointer;
  rooms: Room[];
}
