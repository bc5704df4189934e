import path from "node:path";
import { SectionMirror } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import type { Report } from "labsite/content";
import { publishedIn, type Published } from "../store/read-store";
import type { SectionPlan } from "./plan-sections";

/**
 * Copies the current release of each section that is published elsewhere into `mirror`, with the
 * server's own checks, and gives those that arrived. With `indexOnly`, nothing can be rendered from them.
 */
export async function fetchElsewhere(
  { elsewhere, placeOf }: Pick<SectionPlan, "elsewhere" | "placeOf">,
  report: Report,
  { mirror, indexOnly = false }: { mirror: string; indexOnly?: boolean },
): Promise<Published[]> {
  const fetching = Object.entries(elsewhere).map(async ([name, source]) => {
    const copy = new SectionMirror(name, path.join(mirror, name), source, new AbortController().signal);
    try {
      const release = await copy.readOffer();
      await copy.copy(indexOnly ? { ...release, files: { [`files/${release.index}`]: "" } } : release);
      copy.recordLive(release);
      return publishedIn(mirror, [name]);
    } catch (error) {
      const cause = `The section "${name}" cannot be taken from ${source.href}: ${messageOf(error)}`;
      if (source.protocol !== "file:" && isUnreachable(error))
        report.warning(placeOf(name), cause, "Its pages and records are not checked until the host answers.");
      else
        report.loss(
          placeOf(name),
          cause,
          `Publish it there, name the folder or URL that holds its section.json, or write "${name}: off".`,
        );
      return [];
    }
  });
  return (await Promise.all(fetching)).flat();
}

/** The request failed, as opposed to a host that answers with no release or a bad one. */
function isUnreachable(error: unknown): boolean {
  return messageOf(error).includes(" cannot be read: ") && !/answered (404|410)/.test(messageOf(error));
}
