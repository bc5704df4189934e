import { Link, Text, type Phrase } from "labsite/section";
import type { ReactNode } from "react";

export function LinkedTitle({ title, link }: { title: Phrase; link?: string }): ReactNode {
  const text = <Text value={title} />;
  return link ? <Link to={link}>{text}</Link> : text;
}
