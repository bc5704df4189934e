import type { ReactNode } from "react";
import type { Phrase } from "../language";

/** Shows a phrase, marked with its language when that is not the page's. */
export function Text({ value }: { value: Phrase | undefined }): ReactNode {
  // A bare string would pass by the marking of untranslated texts, which sees only what JSX holds.
  return typeof value === "object" ? <span lang={value.lang}>{value.text}</span> : <>{value}</>;
}
