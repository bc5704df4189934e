/** Reads content's dates and weekly times as the site's languages write them. Only publishing can. */
import { readLocalDate, siteLanguages, standardTimes } from "labsite/content";
import type { WrittenTime } from "../dates/hours";
import { readWeeklyTime, type WeeklyTime } from "../dates/weekly-time";
import { whenOf, type When } from "../dates/when";

/** The standard form of the times is used only where it reads more, so that a note keeps its wording. */
function preferringWritten<Read extends WrittenTime>(written: Read, standard: Read): Read {
  const isSameTime = standard.start === written.start && standard.end === written.end;
  // A word that belongs to the time, as in "14:15 Uhr", is no note.
  const readsMore = !isSameTime || standard.note.charAt(0) !== written.note.charAt(0);
  return standard.start && readsMore ? standard : written;
}

const MOST_DATES_KEPT = 20_000;
const dates = new Map<string, When | null>();

/** Remembered: each date is read for its check and for each language, and again when any course is saved. */
export function readWrittenDate(text: string): When | null {
  const key = `${siteLanguages().join()} ${text}`;
  if (dates.size > MOST_DATES_KEPT) dates.clear();
  if (!dates.has(key)) dates.set(key, readDateAndTime(text));
  return dates.get(key) ?? null;
}

function readDateAndTime(text: string): When | null {
  const read = readLocalDate(text);
  if (read.kind !== "date") return null;
  const written = whenOf(read, siteLanguages());
  const standard = whenOf({ ...read, rest: standardTimes(read.rest) }, siteLanguages());
  return written && standard ? preferringWritten(written, standard) : (written ?? standard);
}

export function readWrittenWeekly(text: string): WeeklyTime {
  return preferringWritten(
    readWeeklyTime(text, siteLanguages()),
    readWeeklyTime(standardTimes(text), siteLanguages()),
  );
}
