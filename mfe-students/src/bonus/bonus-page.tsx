import { Link, Notice, Page, PageHeader } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RedeemForm, type Posted } from "./redeem-form";
import { StudentIdContext, withStudentId } from "./student-id";
import type { StudentId } from "./submission";
import styles from "./bonus-page.module.css";

export interface BonusData {
  course: string;
  closed: boolean;
  studentId?: StudentId;
  posted?: Posted;
}

export function BonusPage({ data: { course, closed, studentId, posted } }: { data: BonusData }): ReactNode {
  const t = withStudentId(useTranslation().t, studentId);
  return (
    <Page>
      <div className={styles.column}>
        <PageHeader
          eyebrow={<Link to={`/education/${course}`}>{course}</Link>}
          title={t("TITLE")}
          lead={t("SUBTITLE", { course })}
        />
        <StudentIdContext value={studentId}>
          {closed ? (
            <Notice>{t("OVER")}</Notice>
          ) : (
            <RedeemForm key={course} course={course} posted={posted} />
          )}
        </StudentIdContext>
      </div>
    </Page>
  );
}
