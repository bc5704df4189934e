import { existsSync } from "node:fs";
import path from "node:path";
import { packageRoot, UserError } from "@labsite/renderer";
import { SHELL } from "@labsite/shell";
import type { Configuration } from "@rspack/core";
import type { Tools } from "./load-tools";

const CONFIG_FILE = "rspack.config.ts";

/** A config takes its project's folder from the working directory, as it does under `rspack build`. */
async function configsIn({ RspackCLI }: Tools, folder: string): Promise<Configuration[]> {
  const before = process.cwd();
  process.chdir(folder);
  try {
    const { config } = await new RspackCLI().loadConfig({ config: CONFIG_FILE, configLoader: "jiti" });
    return Array.isArray(config) ? (config as Configuration[]) : [config as Configuration];
  } finally {
    process.chdir(before);
  }
}

/** The build configuration of a section whose source is in or under this folder, or in the checkout. */
export async function loadConfigs(tools: Tools, name: string): Promise<Configuration[]> {
  const places =
    name === SHELL
      ? [path.join(packageRoot(), SHELL)]
      : [`mfe-${name}`, name, ".", path.join(packageRoot(), `mfe-${name}`)];
  for (const folder of places.filter((place) => existsSync(path.join(place, CONFIG_FILE)))) {
    const configs = await configsIn(tools, folder);
    if (configs.some(({ output }) => output?.uniqueName === `labsite-${name}`)) return configs;
  }
  throw new UserError(
    `The source of a section "${name}" is not here.`,
    "Check the name, or run this in the section's folder.",
  );
}
