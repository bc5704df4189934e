import type { RenderSetup } from "@labsite/shell";
import { mayKeepContent } from "../contract-1/as-contract-2";

const codeOf = ({ releases }: RenderSetup): string =>
  releases.map((release) => `${release.name} ${mayKeepContent(release) ? release.id : release.build}`).join();

/** Whether the two sets of releases run the same code, and differ only in content or settings. */
export function canShareWorker(one: RenderSetup, other: RenderSetup): boolean {
  return codeOf(one) === codeOf(other);
}
