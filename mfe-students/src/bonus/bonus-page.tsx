import { Link, Notice, Page, PageHeader } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RedeemForm, type Posted } from "./redeem-form";
import styles from "./bonus-page.module.css";

export interface BonusData {
  course: string;
  closed: boolean;
  posted?: Posted;
}

export function BonusPage({ data: { course, closed, posted } }: { data: BonusData }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page>
      <div className={styles.column}>
        <PageHeader
          eyebrow={<Link to={`/education/${course}`}>{course}</Link>}
          title={t("TITLE")}
          lead={t("SUBTITLE", { course })}
        />
        {closed ? <Notice>{t("OVER")}</Notice> : <RedeemForm key={course} course={course} posted={posted} />}
      </div>
    </Page>
  );
}
