import path from "node:path";
import { checkFit, faultInRecord, routeConflict, UserError } from "@labsite/renderer";
import { settingsOf, SHELL, todayIn } from "@labsite/shell";
import type { Cache } from "../release/cache";
import type { Draft } from "../release/draft";
import { draftSection } from "../release/draft-section";
import type { SectionBuild } from "../release/load-build";
import type { Published } from "../store/read-store";
import { withDraftRenderer } from "./with-renderer";

interface Surroundings {
  shell: SectionBuild;
  /** The store's other sections. */
  others: Published[];
  cache: Cache;
}

/** Rejects with the reason why a shell would refuse the release. */
export async function tryRelease(draft: Draft, { shell, others, cache }: Surroundings): Promise<void> {
  const { name } = draft.release;
  const refuse = (cause: string, remedy: string): never => {
    throw new UserError(`${name} was not published: ${cause}`, remedy);
  };

  const misfit = checkFit(draft.release, shell.record);
  if (misfit) refuse(`${misfit}.`, "Build the section with the version of labsite that the site runs.");

  const invalid = faultInRecord({ ...draft.release, publishedAt: "" }, name);
  if (invalid)
    refuse(`its record is not valid: ${invalid}.`, "Correct that in src/section.ts, and build again.");

  const conflict = routeConflict(
    draft.release,
    others.map(({ release }) => release),
  );
  if (conflict) refuse(`${conflict}.`, "Give the page another path.");

  // A team need not have the shell's content, so the trial runs in a shell that has none.
  const nowhere = path.join(shell.folder, "no-content");
  const frame =
    name === SHELL
      ? []
      : [await draftSection(shell, { contentFolder: nowhere, filesFolder: nowhere, cache }, {})];
  const settings = settingsOf({});
  await withDraftRenderer({ drafts: [...frame, draft], cache, settings }, (renderer) =>
    renderer
      .trial(name, todayIn(settings.timeZone))
      .catch((error: Error) =>
        refuse(`its trial failed. ${error.message}`, "Mend that page, then publish again."),
      ),
  );
}
