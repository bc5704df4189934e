import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import styles from "./bonus-page.module.css";
import type { FieldFaults, Submission } from "./submission";

interface Props {
  name: keyof Submission;
  initial: string | undefined;
  fault: FieldFaults[keyof Submission];
}

export function CodeField({ name, initial, fault }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t(`bonus.${name}.label`)}</label>
      <p id={`${id}-hint`} className={styles.hint}>
        {t(`bonus.${name}.hint`)}
      </p>
      {fault && (
        <p id={`${id}-fault`} className={styles.fault}>
          {t(`bonus.fault.${fault}`)}
        </p>
      )}
      <input
        id={id}
        name={name}
        defaultValue={initial}
        required
        aria-invalid={fault && true}
        aria-describedby={fault ? `${id}-fault ${id}-hint` : `${id}-hint`}
        // Another backend's tokens may be case-sensitive.
        autoCapitalize={name === "neptun" ? "characters" : "none"}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
      />
    </div>
  );
}
