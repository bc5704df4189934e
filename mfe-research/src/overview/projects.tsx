import { RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./projects.module.css";
import type { Project } from "./research";

/** A project with a description folds, and starts as `open` says; one without is only a line. */
export function Projects({ projects, open }: { projects: Project[]; open?: boolean }): ReactNode {
  return (
    <ul className={styles.projects}>
      {projects.map((project, index) => (
        <li key={index}>
          {project.description ? (
            <details id={project.anchor} open={open}>
              <summary className={styles.line}>
                <Headline project={project} />
              </summary>
              <RichText html={project.description} className={styles.description} />
            </details>
          ) : (
            <div id={project.anchor} className={styles.line}>
              <Headline project={project} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Headline({ project: { title, period, funder } }: { project: Project }): ReactNode {
  return (
    <>
      <RichText as="span" html={title} className={styles.title} />{" "}
      <span className={styles.facts}>
        <Text value={period} />
        {period && funder && " · "}
        <Text value={funder} />
      </span>
    </>
  );
}
