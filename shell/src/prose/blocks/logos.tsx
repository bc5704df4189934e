import { Picture } from "labsite/section";
import type { ReactNode } from "react";
import type { Logo } from "../page-document";
import { Cards } from "./cards";
import styles from "./logos.module.css";

export function Logos({ logos }: { logos: Logo[] }): ReactNode {
  const cards = logos.map(({ name, image, text, link }) => ({
    top: (
      <div className={styles.plate}>
        <Picture image={image} sizes="18rem" decorative />
      </div>
    ),
    title: name,
    text,
    link,
  }));
  return <Cards cards={cards} />;
}
