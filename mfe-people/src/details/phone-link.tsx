import type { ReactNode } from "react";

/** Only a plain international number is a link: an extension or a "(0)" would dial someone else. */
export function PhoneLink({ number }: { number: string }): ReactNode {
  const dialled = number.replace(/[\s().-]/g, "");
  const certain = /^\+\d{7,15}$/.test(dialled) && !number.includes("(0)");
  return <bdi dir="ltr">{certain ? <a href={`tel:${dialled}`}>{number}</a> : number}</bdi>;
}
