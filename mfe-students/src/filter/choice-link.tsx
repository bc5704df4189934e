import { Link } from "labsite/section";
import type { ReactNode } from "react";
import { filteredPath, type Filter } from "./filter";

interface Props {
  path: string;
  filter: Filter;
  /** Empty for "All". */
  choice: string;
  keepScroll?: boolean;
  children: ReactNode;
}

/** Replaces the filter's choice and keeps its text. */
export function ChoiceLink({ path, filter, choice, keepScroll, children }: Props): ReactNode {
  return (
    <Link
      to={filteredPath(path, { ...filter, choice })}
      look="chip"
      keepScroll={keepScroll}
      aria-current={filter.choice === choice ? "true" : undefined}
    >
      {children}
    </Link>
  );
}
