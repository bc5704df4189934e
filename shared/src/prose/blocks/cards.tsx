import { RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import type { Card } from "../page-document";
import { LinkedTitle } from "./linked-title";
import styles from "./cards.module.css";

/** `top` is drawn above a card's text. */
export function Cards({ cards }: { cards: (Card & { top?: ReactNode })[] }): ReactNode {
  return (
    <ul className={styles.cards} data-in-pairs={[2, 4].includes(cards.length) ? "" : undefined}>
      {cards.map(({ top, label, title, text, link }, index) => (
        <li key={index}>
          {top}
          {label && (
            <p className={styles.label}>
              <Text value={label} />
            </p>
          )}
          <p className={styles.title}>
            <LinkedTitle title={title} link={link} />
          </p>
          {text && <RichText html={text} className={styles.text} />}
        </li>
      ))}
    </ul>
  );
}
