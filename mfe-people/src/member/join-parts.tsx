import type { ReactNode } from "react";
import type { PartHeading } from "../slots";

export interface Part extends PartHeading {
  body: ReactNode;
}

/** Leaves out the empty parts, and puts those with one id under the first one's heading. */
export function joinParts(parts: Part[]): Part[] {
  const byId = new Map<string, Part>();
  for (const part of parts) {
    const first = byId.get(part.id);
    const body = first?.body ? (
      <>
        {first.body}
        {part.body}
      </>
    ) : (
      part.body
    );
    byId.set(part.id, { ...(first ?? part), body });
  }
  return [...byId.values()].filter(({ body }) => Boolean(body));
}
