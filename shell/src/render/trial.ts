import { setImmediate } from "node:timers/promises";
import { hrefFor, LANGUAGES } from "labsite/section";
import { sectionFilePath, SHELL, type PublishedPath, type ReleaseIndex } from "../release/release";
import { createMatcher } from "../routing/route-table";
import type { Releases } from "./releases";
import type { Visit } from "./visit";

/** The first published path of each route. */
function samples(routes: { path: string }[], published: PublishedPath[]): string[] {
  const match = createMatcher(routes);
  const byRoute = new Map<object, string>();
  for (const { path } of published) {
    const route = match(path)?.entry;
    if (route && !byRoute.has(route)) byRoute.set(route, path);
  }
  return [
    ...byRoute.values(),
    ...routes.filter((route) => !byRoute.has(route) && !route.path.includes(":")).map(({ path }) => path),
  ];
}

export async function trial(
  { setup, modules, readJson }: Releases,
  section: string,
  failuresAt: (url: string) => Promise<Visit["failures"]>,
): Promise<void> {
  const release = setup.releases.find(({ name }) => name === section);
  if (!release) throw new Error(`The site has no section ${section}.`);

  for (const module of Object.keys(release.modules)) await modules.load(section, module);

  const index = readJson<ReleaseIndex>(sectionFilePath(section, `files/${release.index}`));
  // The shell's resources list every section's content, which is no part of this release and may be vast.
  const resources = section === SHELL ? [] : samples(release.resources, index.resources);
  for (const path of [...samples(release.routes, index.pages), ...resources]) {
    for (const lang of LANGUAGES) {
      // Lets the worker show the watchdog that it is alive.
      await setImmediate();
      const url = hrefFor({ ...setup.settings, lang }, path);
      // Another section's slot may fail on this page; that is no fault of this release.
      const failure = (await failuresAt(url)).find((each) => each.section === section);
      if (failure)
        throw new Error(
          `${url} fails: ${failure.error instanceof Error ? failure.error.message : String(failure.error)}`,
        );
    }
  }
}
