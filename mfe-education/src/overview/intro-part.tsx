import type { Published } from "labsite/content";
import { Link, PagePart, RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { coursePath, shortCode } from "../api/course-address";
import type { CourseCard } from "../catalog/course-card";
import { CourseIcon } from "../catalog/course-icon";
import type { OverviewFile } from "../content/overview-schema";
import styles from "./intro-part.module.css";

interface Props {
  id: "specialization" | "projects";
  part: Published<NonNullable<OverviewFile["projects"]>>;
  cards: CourseCard[];
}

/** Introduces something that has pages of its own, and leads on to them. */
export function IntroPart({ id, part, cards }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <PagePart id={id} title={<Text value={part.title ?? t(`overview.${id}`)} />}>
      <RichText html={part.text} />
      {cards.length > 0 && (
        <ul className={styles.courses}>
          {cards.map((card) => (
            <li key={card.id}>
              <CourseIcon name={card.icon} />
              <div>
                <Link to={coursePath({ courseId: card.id })}>
                  <Text value={card.name} />
                </Link>
                <code>{shortCode(card.id)}</code>
              </div>
            </li>
          ))}
        </ul>
      )}
      {part.links.length > 0 && (
        <p className={styles.links}>
          {part.links.map(({ label, url }, index) => (
            <Link key={index} to={url} look={index === 0 ? "primary" : "button"}>
              <Text value={label} />
            </Link>
          ))}
        </p>
      )}
    </PagePart>
  );
}
