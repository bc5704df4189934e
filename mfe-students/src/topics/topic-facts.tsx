import { Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PointerLink } from "./pointer-link";
import type { Pointer, Topic } from "./topic";
import styles from "./topic-card.module.css";

function Pointers({ label, pointers }: { label: string; pointers: Pointer[] }): ReactNode {
  if (pointers.length === 0) return null;
  return (
    <div>
      <dt>{label}</dt>
      {pointers.map((pointer, index) => (
        <dd key={index}>
          <PointerLink {...pointer} />
          {pointer.organization && (
            <span className={styles.organization}>
              {" "}
              <Text value={pointer.organization} />
            </span>
          )}
        </dd>
      ))}
    </div>
  );
}

export function TopicFacts({ topic: { groupSize, contacts, references } }: { topic: Topic }): ReactNode {
  const { t } = useTranslation();
  if (!groupSize && contacts.length + references.length === 0) return null;
  return (
    <dl className={styles.facts}>
      {groupSize && (
        <div>
          <dt>{t("topics.groupSize")}</dt>
          <dd>
            <Text value={groupSize} />
          </dd>
        </div>
      )}
      <Pointers label={t("topics.contact")} pointers={contacts} />
      <Pointers label={t("topics.references")} pointers={references} />
    </dl>
  );
}
