import { Slot, TableFrame, Text, type LoadedSlot } from "labsite/section";
import type { ReactNode } from "react";
import type { Row } from "../api/course";
import { isPast } from "../dates/is-past";
import { WrittenDay } from "./day";
import { useHeadings } from "./heading-language";
import { lecturersKey } from "./load-course";
import styles from "./timetable.module.css";

const MARKS = ["holiday", "exercise", "exam"] as const;

interface Props {
  rows: Row[];
  lecturers: Record<string, LoadedSlot>;
  /** Null in an archive. */
  today: string | null;
  next: Row | undefined;
}

export function Timetable({ rows, lecturers, today, next }: Props): ReactNode {
  const t = useHeadings();
  return (
    <TableFrame label={t("part.timetable")}>
      <thead>
        <tr className={styles.row}>
          <th scope="col">{t("column.date")}</th>
          <th scope="col">{t("column.topic")}</th>
          <th scope="col">{t("column.lecturer")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const past = today !== null && isPast(row.date.when, today);
          const names = lecturers[lecturersKey(row.lecturers)];
          const marks = [...MARKS.filter((mark) => row[mark]), ...(row === next ? ["next"] : [])];
          return (
            <tr
              key={index}
              className={styles.row}
              data-past={past ? "" : undefined}
              aria-current={row === next ? "date" : undefined}
            >
              <th scope="row">
                <WrittenDay value={row.date} />
                {past && <span className="visually-hidden"> ({t("mark.past")})</span>}
              </th>
              <td>
                <Text value={row.topic} />{" "}
                {marks.map((mark) => (
                  <span key={mark} className={styles.mark} data-mark={mark}>
                    {t(`mark.${mark}`)}
                  </span>
                ))}
              </td>
              <td>{names && <Slot slot={names} fallback={row.lecturers.join(", ")} />}</td>
            </tr>
          );
        })}
      </tbody>
    </TableFrame>
  );
}
