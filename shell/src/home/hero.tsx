import { Link, Text, useSite } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./hero.module.css";
import type { Home } from "./home";
import { Motif } from "./motif";

export function Hero({ home }: { home: Home }): ReactNode {
  const site = useSite();
  return (
    <header className={styles.hero}>
      <div className={styles.words}>
        {home.eyebrow && (
          <p className={styles.eyebrow}>
            <Text value={home.eyebrow} />
          </p>
        )}
        <h1>
          <Text value={home.headline ?? site.name} />
        </h1>
        {home.lead && (
          <p className={styles.lead}>
            <Text value={home.lead} />
          </p>
        )}
        <p className={styles.ways}>
          {home.ways_on.map(({ to, label }, index) => (
            <Link key={to} to={to} look={index === 0 ? "primary" : "button"}>
              <Text value={label} />
            </Link>
          ))}
        </p>
      </div>
      <Motif className={styles.motif} />
    </header>
  );
}
