import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, TableFrame, Text } from "labsite/section";
import type { Member } from "../members/member";
import { memberPath } from "../members/user-name";
import styles from "./office-table.module.css";

export type Office = Pick<Member, "userName" | "name" | "office">;

export function OfficeTable({ offices }: { offices: Office[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <TableFrame label={t("contact.offices")}>
      <thead>
        <tr>
          <th scope="col">{t("contact.room")}</th>
          <th scope="col">{t("contact.name")}</th>
        </tr>
      </thead>
      <tbody>
        {offices.map(({ userName, name, office }) => (
          <tr key={userName}>
            <td className={styles.room}>
              <Text value={office ?? "–"} />
            </td>
            <td>
              <Link to={memberPath(userName)}>{name}</Link>
            </td>
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
