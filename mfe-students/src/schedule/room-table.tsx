import { plain, TableFrame, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./room-table.module.css";
import type { Room, Row } from "./schedule";

const COLUMNS = ["when", "whose", "who", "what"] as const;

function TableRow({ row, separator }: { row: Row; separator: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <tr className={styles.row} data-kind={row.kind}>
      <th scope="row">
        <time>{row.start}</time>
        <wbr />
        <span className={styles.end}>
          –<time>{row.end}</time>
        </span>
      </th>
      <td>
        {row.supervisors.map(({ name, initials }, index) => (
          <abbr key={index} className={styles.person} title={plain(name)}>
            {initials}
          </abbr>
        ))}
      </td>
      <td>
        {row.who.map((name, index) => (
          <span key={index} className={styles.person}>
            {index < row.who.length - 1 ? name + separator : name}
          </span>
        ))}
      </td>
      <td>
        {row.kind === "exam" && <strong className={styles.exam}>{t("schedule.kind.exam")} </strong>}
        <Text value={row.what ?? (row.kind === "break" ? t("schedule.kind.break") : undefined)} />
      </td>
    </tr>
  );
}

export function RoomTable({ room, separator }: { room: Room; separator: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <TableFrame label={t("schedule.table", { room: plain(room.name) })}>
      <thead>
        <tr className={styles.row}>
          {COLUMNS.map((column) => (
            <th key={column} scope="col" data-column={column}>
              {t(`schedule.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {room.rows.map((row) => (
          <TableRow key={row.id} row={row} separator={separator} />
        ))}
      </tbody>
    </TableFrame>
  );
}
