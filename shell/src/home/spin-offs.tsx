import { Link, Text } from "labsite/section";
import type { ReactNode } from "react";
import type { Home } from "./home-route";
import styles from "./spin-offs.module.css";

export function SpinOffs({ companies }: { companies: Home["spin_offs"] }): ReactNode {
  return (
    <ul className={styles.companies}>
      {companies.map(({ name, founded, description, url }) => (
        <li key={name}>
          <h3>{url ? <Link to={url}>{name}</Link> : name}</h3>
          {founded && <p className={styles.founded}>{founded}</p>}
          <p>
            <Text value={description} />
          </p>
        </li>
      ))}
    </ul>
  );
}
