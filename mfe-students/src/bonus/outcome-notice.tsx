import { Notice } from "labsite/section";
import type { ReactNode } from "react";
import type { Outcome } from "./redeem";
import { useBonusTexts, type Translate } from "./student-id";

function detailOf(outcome: Outcome, t: Translate): string | null {
  if (outcome.kind === "success") return t("bonus.recordedFor", { neptun: outcome.neptun });
  if (outcome.kind !== "error" || !outcome.waitSeconds) return null;
  return outcome.waitSeconds <= 60
    ? t("bonus.waitSeconds", { count: outcome.waitSeconds })
    : t("bonus.waitMinutes", { count: Math.ceil(outcome.waitSeconds / 60) });
}

export function OutcomeNotice({ outcome }: { outcome: Outcome }): ReactNode {
  const t = useBonusTexts();
  const detail = detailOf(outcome, t);
  return (
    <Notice tone={outcome.kind === "success" ? "success" : "warning"}>
      <div>
        <p>
          <strong>{t(`bonus.outcome.${outcome.kind}`)}</strong>
        </p>
        {outcome.kind === "success" && outcome.otherCourse && (
          <p>{t("bonus.otherCourse", { course: outcome.otherCourse })}</p>
        )}
        {detail && <p>{detail}</p>}
      </div>
    </Notice>
  );
}
