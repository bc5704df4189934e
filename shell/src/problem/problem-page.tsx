import { ENGLISH } from "@labsite/shared";
import { Failure } from "@labsite/shared/runtime";
import { Link, Page, PageHeader } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Problem } from "../app/load-page";

/** Shows between the top bar and the footer when there is no page to show. */
export function ProblemPage({ status }: { status: Problem }): ReactNode {
  const { t } = useTranslation();
  const home = (
    <Link to="/" look="primary">
      {t("problem.home")}
    </Link>
  );

  if (status === 404) {
    // A catalog may keep these texts in English, and add a line of its own language.
    const translation = t("problem.404.translation", { defaultValue: "" });
    const lang = translation ? ENGLISH : undefined;
    const lead = (
      <>
        <p lang={lang}>{t("problem.404.text")}</p>
        {translation && <p>{translation}</p>}
      </>
    );
    return (
      <Page>
        <PageHeader
          eyebrow={<span lang={lang}>{t("problem.404.heading")}</span>}
          title={<span lang={lang}>{t("problem.404.title")}</span>}
          lead={lead}
        >
          {home}
        </PageHeader>
      </Page>
    );
  }

  const text = t(`problem.${status}.text`);
  return (
    <Page>
      <PageHeader title={t(`problem.${status}.title`)} lead={status === 400 && text}>
        {status === 400 && home}
      </PageHeader>
      {status !== 400 && <Failure message={text} />}
    </Page>
  );
}
