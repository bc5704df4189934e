import Module from "node:module";
import path from "node:path";
import { packageRoot, UserError } from "@labsite/renderer";
import type * as Cli from "@rspack/cli";
import type * as Core from "@rspack/core";
import type * as DevServer from "@rspack/dev-server";
import type * as Refresh from "@rspack/plugin-react-refresh";

export type Tools = Pick<typeof Core, "rspack"> &
  Pick<typeof Cli, "RspackCLI"> &
  Pick<typeof DevServer, "RspackDevServer"> &
  Pick<typeof Refresh, "ReactRefreshRspackPlugin">;

const PACKAGES = ["@rspack/core", "@rspack/cli", "@rspack/dev-server", "@rspack/plugin-react-refresh"];

/** The bundler is no dependency of the package: a lab that only edits content never needs it. */
export function loadTools(): Tools {
  const load = Module.createRequire(path.join(packageRoot(), "package.json"));
  try {
    return Object.assign({}, ...PACKAGES.map((name) => load(name) as object)) as Tools;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    throw new UserError(
      "labsite dev needs the build tools, which are not installed here.",
      "Run it in a checkout or in a section's own project. For content alone, labsite start shows each edit too.",
    );
  }
}
