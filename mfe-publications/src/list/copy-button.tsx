import { Button, useHydrated } from "labsite/section";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./copy-button.module.css";

interface Props {
  text: string;
  label: string;
}

function WorkingButton({ text, label }: Props): ReactNode {
  const { t } = useTranslation();
  const [outcome, setOutcome] = useState<"done" | "failed">();

  useEffect(() => {
    if (outcome !== "done") return;
    const timer = setTimeout(() => setOutcome(undefined), 3000);
    return () => clearTimeout(timer);
  }, [outcome]);

  const copy = async (): Promise<void> => {
    try {
      // An English text that stands in for a missing one has invisible marks around it.
      await navigator.clipboard.writeText(text.replace(/[\u2063\u2066\u2069]/g, ""));
      setOutcome("done");
    } catch {
      // A page served over plain HTTP has no clipboard, and a visitor may have denied it.
      setOutcome("failed");
    }
  };

  return (
    <>
      <Button look="small" onClick={() => void copy()}>
        {label}
      </Button>
      <span aria-live="polite">{outcome && t(`copy.${outcome}`)}</span>
    </>
  );
}

/** Until scripts run it is only the room that the button will take. */
export function CopyButton(props: Props): ReactNode {
  return <div className={styles.copy}>{useHydrated() && <WorkingButton {...props} />}</div>;
}
