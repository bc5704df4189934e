import { Text, type Phrase } from "labsite/section";
import type { ReactNode } from "react";
import { writeHours } from "../dates/hours";
import { readWhen } from "../dates/read-when";
import { weekdayOf } from "../dates/weekday";
import type { When } from "../dates/when";
import { useHeadings } from "./heading-language";

/** The names come from the catalog, since `Intl` may differ between the server and a browser. */
export function Day({ when }: { when: When }): ReactNode {
  const t = useHeadings();
  const [year = 0, month = 1, day = 1] = when.date.split("-").map(Number);
  const date = t("date.format", {
    year,
    month: t("date.months").split(" ")[month - 1] ?? "",
    day,
    weekday: t("date.weekdaysInDate").split(" ")[weekdayOf(when.date)] ?? "",
  });
  return (
    <>
      <time dateTime={when.date}>{date}</time>
      {when.start && `, ${writeHours(when)}`}
      {when.note && ` ${when.note}`}
    </>
  );
}

/** A date field, which may also be text such as "to be announced". */
export function WrittenDay({ value }: { value: Phrase | undefined }): ReactNode {
  const when = readWhen(value);
  return when ? <Day when={when} /> : <Text value={value} />;
}
