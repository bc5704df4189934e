import { Facts, Link } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { genreOf } from "../library/describe-paper";
import { listPath, yearOf } from "../library/lists";
import { doiUrl, type Paper } from "../library/paper";

export function PaperFacts({ paper }: { paper: Paper }): ReactNode {
  const { t } = useTranslation();
  const { year, doi } = paper;
  return (
    <Facts
      facts={[
        { label: t("search.type"), value: genreOf(paper, t) ?? t(`kind.${paper.kind}`) },
        {
          label: t("search.year"),
          value: year && <Link to={listPath({ year: yearOf(paper) })}>{year}</Link>,
        },
        { label: t("paper.publisher"), value: paper.publisher },
        { label: "DOI", value: doi && <Link to={doiUrl(doi)}>{doi}</Link> },
        { label: "ISBN", value: paper.isbn },
        { label: "ISSN", value: paper.issn },
        { label: t("paper.note"), value: paper.note },
      ]}
    />
  );
}
