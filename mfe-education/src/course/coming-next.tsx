import { Text } from "labsite/section";
import type { ReactNode } from "react";
import type { CourseEvent } from "../calendar/course-events";
import styles from "./coming-next.module.css";
import { Day } from "./day";
import { useHeadings } from "./heading-language";

export function ComingNext({ events }: { events: CourseEvent[] }): ReactNode {
  const t = useHeadings();
  return (
    <section aria-label={t("next.title")}>
      <dl className={styles.next}>
        {events.map((event) => (
          <div key={event.kind}>
            <dt>{t(`next.${event.kind}`)}</dt>
            <dd className={styles.title}>
              <Text value={event.title} />
            </dd>
            <dd>
              <Day when={event} />
              {event.place && ", "}
              <Text value={event.place} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
