import { Link, Text } from "labsite/section";
import type { ReactNode } from "react";
import type { Pointer } from "./topic";

export function PointerLink({ name, url }: Pointer): ReactNode {
  const text = <Text value={name} />;
  return url ? <Link to={url}>{text}</Link> : text;
}
