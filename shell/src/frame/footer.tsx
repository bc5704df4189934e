import { Link, Text, useServes, useToday } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./footer.module.css";
import { useFrame, type FrameLink } from "./frame";
import { workingLinks } from "./menu-entries";

function Links({ links }: { links: FrameLink[] }): ReactNode {
  return (
    <ul>
      {links.map(({ to, label }) => (
        <li key={to}>
          <Link to={to}>
            <Text value={label} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function Footer(): ReactNode {
  const { name, description, footer } = useFrame();
  const serves = useServes();
  const year = useToday().slice(0, 4);
  const columns = footer.columns
    .map(({ title, links }) => ({ title, links: workingLinks(links, serves) }))
    .filter(({ links }) => links.length > 0);

  return (
    <footer id="footer" className={styles.footer}>
      <div className={styles.columns}>
        <div className={styles.about}>
          <strong>
            <Text value={name} />
          </strong>
          <p>
            <Text value={description} />
          </p>
        </div>
        {columns.map(({ title, links }, index) => (
          <div key={index}>
            <h2>
              <Text value={title} />
            </h2>
            <Links links={links} />
          </div>
        ))}
      </div>
      <div className={styles.closing}>
        <p>
          © {year} <Text value={name} />. <Text value={footer.note} />
        </p>
        <Links links={workingLinks(footer.links, serves)} />
      </div>
    </footer>
  );
}
