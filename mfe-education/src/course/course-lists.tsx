import { RichText, Text, type Html, type Phrase } from "labsite/section";
import type { ReactNode } from "react";
import type { Course } from "../api/course";
import styles from "./course-lists.module.css";
import { WrittenDay } from "./day";
import { useHeadings } from "./heading-language";

interface Props {
  course: Course;
}

function Terms({ terms }: { terms: [term: Phrase, detail: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.terms}>
      {terms.map(([term, detail], index) => (
        <div key={index}>
          <dt>
            <Text value={term} />
          </dt>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

export function HtmlList({ items }: { items: Html[] }): ReactNode {
  return (
    <ul className={styles.lines}>
      {items.map((html, index) => (
        <li key={index}>
          <RichText html={html} />
        </li>
      ))}
    </ul>
  );
}

export function Goal({ course: { goal, summary, topics } }: Props): ReactNode {
  const t = useHeadings();
  return (
    <>
      {goal && <RichText html={goal} />}
      {summary && (
        <p className={styles.summary}>
          <Text value={summary} />
        </p>
      )}
      {topics.length > 0 && (
        <ul className={styles.topics} aria-label={t("course.topics")}>
          {topics.map((topic, index) => (
            <li key={index}>
              <Text value={topic} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Requirements({ course }: Props): ReactNode {
  return <Terms terms={course.requirements.map(({ period, task }) => [period, <Text value={task} />])} />;
}

export function Homework({ course }: Props): ReactNode {
  const t = useHeadings();
  return (
    <Terms
      terms={course.homeworks.map(({ hw, description, deadlines }) => [
        hw,
        <>
          {description && <RichText html={description} />}
          {deadlines.map((deadline, index) => (
            <p key={index} className={styles.deadline}>
              {t("course.deadline")}: <WrittenDay value={deadline} />
            </p>
          ))}
        </>,
      ])}
    />
  );
}

export function Exams({ course }: Props): ReactNode {
  return (
    <Terms
      terms={course.exams.map(({ type, date, place }) => [
        type,
        <>
          <WrittenDay value={date} />
          {date && place && ", "}
          <Text value={place} />
        </>,
      ])}
    />
  );
}

export function Readings({ course }: Props): ReactNode {
  return <Terms terms={course.readings.map(({ topic, items }) => [topic, <HtmlList items={items} />])} />;
}
