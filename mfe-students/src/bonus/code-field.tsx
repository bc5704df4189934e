import { Text } from "labsite/section";
import { use, useId, type ReactNode } from "react";
import styles from "./bonus-page.module.css";
import { StudentIdContext, useBonusTexts } from "./student-id";
import type { FieldFaults, Submission } from "./submission";

interface Props {
  name: keyof Submission;
  initial: string | undefined;
  fault: FieldFaults[keyof Submission];
}

export function CodeField({ name, initial, fault }: Props): ReactNode {
  const t = useBonusTexts();
  const own = name === "neptun" ? use(StudentIdContext) : undefined;
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>
        <Text value={own?.label ?? t(`bonus.${name}.label`)} />
      </label>
      <p id={`${id}-hint`} className={styles.hint}>
        <Text value={own?.hint ?? t(`bonus.${name}.hint`)} />
      </p>
      {fault && (
        <p id={`${id}-fault`} className={styles.fault}>
          {t(`bonus.fault.${fault}`)}
        </p>
      )}
      <input
        id={id}
        name={name}
        data-own-id={own && ""}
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
