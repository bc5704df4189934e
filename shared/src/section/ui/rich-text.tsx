import type { ReactNode } from "react";
import { useServes, useSite } from "../hooks";
import type { Html } from "../language";
import { hrefFor, withoutDeadLinks, withSiteLinks } from "../urls";
import styles from "./rich-text.module.css";

/** The publisher adds one for each feature that a text uses, such as maths. */
const STYLESHEET = /<link rel="stylesheet" href="([^"]*)" \/>/g;

interface Props {
  /** Only from a release or the API: both sanitise it. */
  html: Html;
  className?: string;
  /** `span` is for one line of HTML in a place that takes no blocks. */
  as?: "div" | "span";
}

export function RichText({ html, className, as: Tag = "div" }: Props): ReactNode {
  const site = useSite();
  const serves = useServes();
  const text = html.replace(STYLESHEET, "");
  return (
    <>
      {/* With a precedence, React moves each to the head once, and a navigation waits for it. */}
      {[...html.matchAll(STYLESHEET)].map(([, href = ""], index) => (
        <link key={index} rel="stylesheet" href={hrefFor(site, href)} precedence="text" />
      ))}
      <Tag
        className={className ? `${styles.prose} ${className}` : styles.prose}
        dangerouslySetInnerHTML={{ __html: withSiteLinks(site, withoutDeadLinks(text, serves)) }}
      />
    </>
  );
}
