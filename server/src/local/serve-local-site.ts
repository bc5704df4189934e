import { createBackend } from "@labsite/api";
import {
  explainFailure,
  formatFaults,
  hasErrors,
  publishLocalSite,
  type Inputs,
  type LocalSite,
  type LocalSiteOptions,
} from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { Settings } from "@labsite/shell";
import type { RunningServer, ServerOptions } from "../server-contract";
import { startServer } from "../start-server";
import { watchInputs } from "./watch-inputs";

export interface ServeOptions extends LocalSiteOptions, Pick<ServerOptions, "host" | "port" | "log"> {
  dataFolder: string;
  /** The options that a caller wants otherwise, given those that would be used. */
  adjustServer?: (options: ServerOptions) => ServerOptions;
  /** Called once a saved content file is live. */
  onContentChange?: () => void;
}

export interface ServedSite extends Pick<RunningServer, "url" | "close"> {
  settings: Settings;
  /** Publishes again now, as after a change of `builds`. */
  republish: () => Promise<unknown>;
}

/** Publishes the content folder, serves it, and keeps doing both as the content changes. */
export async function serveLocalSite(options: ServeOptions): Promise<ServedSite> {
  const { workspace, dataFolder, host, port, mirror, log, adjustServer = (given) => given } = options;
  let printed = new Set<string>();
  /** An error is printed until it is mended; a warning only when it is new. */
  const printFaults = ({ faults }: LocalSite): void => {
    const all = formatFaults(faults, workspace);
    const errors = new Set(
      formatFaults(
        faults.filter(({ level }) => level === "error"),
        workspace,
      ),
    );
    for (const text of all) if (errors.has(text) || !printed.has(text)) log(text);
    printed = new Set(all);
  };

  const first = await publishLocalSite(options);
  printFaults(first);
  if (hasErrors(first.faults))
    throw new UserError(
      "The site cannot start: its content has errors.",
      "Mend those above, then start it again.",
    );

  const { settings, sources } = first;
  const backend = createBackend({
    dataFolder,
    apiUrl: process.env.API_URL,
    databaseUrl: process.env.DATABASE_URL,
    log,
  });
  const serverOptions = {
    host,
    port,
    settings,
    sources,
    mirror,
    filesFolder: workspace.filesFolder,
    backend,
    log,
  };
  const server = await startServer(adjustServer(serverOptions)).catch(async (error: unknown) => {
    await backend.close();
    throw error;
  });

  async function update(): Promise<Inputs | null> {
    try {
      const site = await publishLocalSite(options);
      printFaults(site);
      if (site.settled) {
        const next = adjustServer({ ...serverOptions, settings: site.settings, sources: site.sources });
        await server.refresh({ settings: next.settings, sources: next.sources });
      }
      if (hasErrors(site.faults)) log("The last good version stays up until that is mended.");
      return site.inputs;
    } catch (error) {
      log(`${explainFailure(error)}
The last good version stays up. When that is mended, save a file again.`);
      return null;
    }
  }

  let updating: Promise<Inputs | null> = Promise.resolve(null);
  const republish = (): Promise<Inputs | null> => (updating = updating.then(update));
  const stopWatching = watchInputs(first.inputs, () => republish().finally(options.onContentChange));

  return {
    url: server.url,
    settings,
    republish,
    async close() {
      await stopWatching();
      await server.close();
      await backend.close();
    },
  };
}
