import { inLanguage, LANGUAGES, plain, readDate, type Parsed, type Report } from "labsite/content";
import { whenOf } from "../dates/when";
import type { CourseFile } from "./course-schema";

/** An ambiguous date stops the release. Other text, such as "to be announced", is shown as written. */
export function checkDates({ value, at }: Parsed<CourseFile>, report: Report): void {
  const dates = [
    ...value.timetable.map(({ date }, row) => ({ date, path: ["timetable", row, "date"] })),
    ...value.homeworks.flatMap(({ deadlines, late_deadline: late }, row) => [
      ...deadlines.map((date, index) => ({ date, path: ["homeworks", row, "deadlines", index] })),
      { date: late, path: ["homeworks", row, "late_deadline"] },
    ]),
    ...value.exams.map(({ date }, row) => ({ date, path: ["exams", row, "date"] })),
  ];

  for (const { date, path } of dates) {
    if (!date) continue;
    const texts = LANGUAGES.map((lang) => plain(inLanguage(date, lang)));
    const ambiguous = texts.find((text) => readDate(text).kind === "ambiguous");
    const unreadable = texts.find((text) => !whenOf(readDate(text)));
    const untimed = texts.find((text) => /^\d+[:.]\d/.test(whenOf(readDate(text))?.note ?? ""));
    if (ambiguous !== undefined)
      report.error(
        at(...path),
        `"${ambiguous}" is ambiguous: day and month could be either way round`,
        "Write it as YYYY-MM-DD.",
      );
    else if (unreadable !== undefined)
      report.warning(
        at(...path),
        `"${unreadable}" cannot be read as one day, so it is never past and is not in the calendar`,
        "Write it as YYYY-MM-DD once the day is known.",
      );
    else if (untimed !== undefined)
      report.warning(
        at(...path),
        `The time in "${untimed}" cannot be read, so the event is all-day`,
        "Write the local time with no zone, such as 10:15 or 10:15-12:00.",
      );
  }
}
