import { rm } from "node:fs/promises";
import path from "node:path";
import { loadBuild, type SectionBuild } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { SHELL } from "@labsite/shell";
import type { Configuration, MultiStats } from "@rspack/core";
import { lockDataFolder } from "../local/lock-data-folder";
import { serveAndPublish, type ServedSite, type ServeOptions } from "../local/serve-local-site";
import { openDeployedSite } from "./deployed-site";
import { forDevelopment } from "./for-development";
import { loadConfigs } from "./load-configs";
import { loadTools } from "./load-tools";
import { needsReload } from "./needs-reload";
import { startFront } from "./start-front";

/**
 * `labsite start`, with development builds in place of some of the shipped ones. Each compilation
 * is published like any release, so the server renders what the browser has just taken by hot reload.
 */
export async function serveFromSource(
  options: ServeOptions,
  sections: string[],
  against?: string,
): Promise<ServedSite> {
  const names = [...new Set([SHELL, ...sections])];
  const tools = loadTools();
  const deployed = against ? await openDeployedSite(against) : null;
  // Apart from the store of `labsite start`, which may be running too.
  const folder = path.join(options.site.dataFolder, "dev");
  const unlock = await lockDataFolder(options.site.dataFolder, "dev");
  await rm(folder, { recursive: true, force: true });

  const configs: Configuration[] = [];
  for (const name of names) {
    configs.push(
      ...forDevelopment(tools, name, await loadConfigs(tools, name), path.join(folder, "builds", name)),
    );
  }
  const compiler = tools.rspack(
    configs.map((config) => ({ ...config, infrastructureLogging: { level: "warn" as const } })),
  );
  const compiled = (): SectionBuild[] => names.map((name) => loadBuild(path.join(folder, "builds", name)));

  async function serve(stats: MultiStats): Promise<ServedSite> {
    if (stats.hasErrors())
      throw new UserError("The source does not compile.", "Mend the errors above, then start it again.");
    latestBuilds = compiled();
    const shipped = [...options.site.builds].filter(
      ([name]) => !names.includes(name) && (!deployed || name in deployed.sections),
    );
    return serveAndPublish({
      ...options,
      host: "127.0.0.1",
      port: 0,
      site: {
        ...options.site,
        siteFolder: folder,
        builds: new Map([...latestBuilds.map((build) => [build.name, build.folder] as const), ...shipped]),
        overrides: { ...deployed?.sections, ...options.site.overrides },
        inDevelopment: names,
      },
      onMove: ({ settings }) => options.onMove?.({ url: front.origin + settings.basePath, settings }),
      adjustServer(given) {
        const server = deployed?.adjustServer(given) ?? given;
        return { ...server, settings: { ...server.settings, origin: front.origin } };
      },
      onContentChange: () => front.reloadPages(),
    });
  }

  async function update(site: ServedSite, stats: MultiStats): Promise<ServedSite> {
    if (stats.hasErrors()) return site;
    const [before, after] = [latestBuilds, compiled()];
    latestBuilds = after;
    await site.republish();
    if (after.some((build, index) => needsReload(before[index] ?? build, build))) front.reloadPages();
    return site;
  }

  let latestBuilds: SectionBuild[] = [];
  // Requests wait for this, so a page that reloads after an edit is never rendered by the old code.
  let latest = new Promise<MultiStats>((resolve) => compiler.hooks.done.tap("labsite", resolve)).then(
    async (first) => {
      await listening;
      compiler.hooks.done.tap("labsite", (stats) => {
        latest = latest.then((site) => update(site, stats));
      });
      return serve(first);
    },
  );

  const upToDate = async (): Promise<string> => new URL((await latest).url).origin;
  const listening = startFront(tools, compiler, {
    ...options,
    builds: path.join(folder, "builds"),
    names,
    upToDate,
  });
  const front = await listening;
  const site = await latest;
  return {
    ...site,
    url: front.origin + site.settings.basePath,
    close: () => front.close().then(site.close).finally(unlock),
  };
}
