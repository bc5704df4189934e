import { createBackend } from "@labsite/api";
import { SECTION_NAME } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import { SECTIONS_PATH, SHELL } from "@labsite/shell";
import { downloadPath } from "labsite/content";
import { z } from "zod";
import type { ServerOptions } from "../server-contract";

const healthSchema = z.object({ sections: z.record(z.string().regex(SECTION_NAME), z.unknown()) });

export interface DeployedSite {
  /** A running site shows its releases as a store does. */
  sections: Record<string, string>;
  /** Takes the reads and the downloads from it. Bonus submissions stay local. */
  adjustServer: (options: ServerOptions) => ServerOptions;
}

export async function openDeployedSite(address: string): Promise<DeployedSite> {
  const site = address.replace(/\/+$/, "");
  const { sections } = await fetch(`${site}/healthz`, { signal: AbortSignal.timeout(5000) })
    .then(async (reply) => healthSchema.parse(await reply.json()))
    .catch(() => {
      throw new UserError(
        `No running labsite answers at ${site}/healthz.`,
        "Give --against the URL of the site's home page, with no language prefix.",
      );
    });

  return {
    sections: Object.fromEntries(
      Object.keys(sections)
        .filter((name) => name !== SHELL)
        .map((name) => [name, `${site}${SECTIONS_PATH}/${name}/`]),
    ),
    adjustServer(options) {
      const { read } = createBackend({
        apiUrl: site,
        dataFolder: "",
        log: options.log,
      });
      return {
        ...options,
        backend: { ...options.backend, read },
        settings: {
          ...options.settings,
          filesBase: site + downloadPath(""),
          imageOrigins: [...options.settings.imageOrigins, new URL(site).origin],
        },
      };
    },
  };
}
