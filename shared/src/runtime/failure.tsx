import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useRevalidator } from "react-router-dom";
import { Link } from "../section/ui/link";
import { Notice } from "../section/ui/notice";

/** Stands in for a page or slot that failed. Without JavaScript, Retry reloads the page. */
export function Failure({ message }: { message: string }): ReactNode {
  const { t } = useTranslation("shared");
  const revalidator = useRevalidator();
  return (
    <Notice tone="warning">
      <p>{message}</p>
      <Link
        to=""
        look="button"
        aria-busy={revalidator.state === "loading"}
        onClick={(event) => {
          event.preventDefault();
          void revalidator.revalidate();
        }}
      >
        {t("failure.retry")}
      </Link>
    </Notice>
  );
}
