import { Button, Spinner, useApi, useQuery } from "labsite/section";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./bonus-page.module.css";
import { CodeField } from "./code-field";
import { OutcomeNotice } from "./outcome-notice";
import { redeem, type Outcome } from "./redeem";
import { findFaults, readSubmission, type FieldFaults, type Submission } from "./submission";

interface Attempt {
  faults?: FieldFaults;
  sending?: boolean;
  outcome?: Outcome;
}

/** What the server made of a form that was posted without JavaScript. */
export interface Posted extends Attempt {
  typed: Submission;
}

/** The fields are uncontrolled, so whatever was typed before the script arrived stays. */
export function RedeemForm({ posted }: { posted?: Posted }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const linkedToken = useQuery().get("token") ?? "";
  const [attempt, setAttempt] = useState<Attempt>(posted ?? {});
  const form = useRef<HTMLFormElement>(null);
  const { faults, sending, outcome } = attempt;

  useEffect(() => {
    form.current?.querySelector<HTMLElement>("[aria-invalid], [data-outcome]")?.focus();
  }, [attempt]);

  async function submit(fields: FormData): Promise<void> {
    const typed = readSubmission(fields);
    const found = findFaults(typed);
    if (found) return setAttempt({ faults: found });
    setAttempt({ sending: true });
    setAttempt({ outcome: await redeem(api, typed) });
  }

  return (
    <form
      ref={form}
      className={styles.form}
      method="post"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending) void submit(new FormData(event.currentTarget));
      }}
    >
      {outcome && (
        <div tabIndex={-1} data-outcome={outcome.kind}>
          <OutcomeNotice outcome={outcome} />
        </div>
      )}
      <CodeField name="neptun" initial={posted?.typed.neptun} fault={faults?.neptun} />
      {/* An exported page learns its query only after hydration; the key then fills the field anew. */}
      <CodeField
        key={linkedToken}
        name="token"
        initial={posted?.typed.token ?? linkedToken}
        fault={faults?.token}
      />
      <div className={styles.actions}>
        <Button type="submit" look="primary" aria-busy={sending}>
          {t("bonus.submit")}
        </Button>
        {sending && <Spinner label={t("bonus.sending")} />}
      </div>
    </form>
  );
}
