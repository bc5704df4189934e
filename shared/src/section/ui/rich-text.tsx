import type { ReactNode } from "react";
import { useServes, useSite } from "../hooks";
import type { Html } from "../language";
import { withoutDeadLinks, withSiteLinks } from "../urls";
import styles from "./rich-text.module.css";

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
  return (
    <Tag
      className={className ? `${styles.prose} ${className}` : styles.prose}
      dangerouslySetInnerHTML={{ __html: withSiteLinks(site, withoutDeadLinks(html, serves)) }}
    />
  );
}
