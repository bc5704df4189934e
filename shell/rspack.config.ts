import path from "node:path";
import { BuildRecordPlugin, ENTRY_CHUNK } from "../shared/src/rspack/build-record-plugin";
import { sharedVersions } from "../shared/src/rspack/shared-libraries";
import { browserTarget, contentTarget, serverTarget } from "../shared/src/rspack/targets";
import { rspack, type Configuration } from "@rspack/core";
import { ownModules } from "./src/federation/own-modules";
import section from "./src/section";

const project = { name: section.name, folder: process.cwd() };
const shared = sharedVersions(project.folder);

const constants = (target: "web" | "node") =>
  new rspack.DefinePlugin({
    SHARED_VERSIONS: JSON.stringify(shared),
    // These two drop the parts of the Module Federation runtime that the shell has no use for.
    ENV_TARGET: JSON.stringify(target),
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: "true",
  });

// `labsite dev` also compiles the shell inside an installed package, which has no workspace links.
const inPackage = (config: Configuration): Configuration => ({
  ...config,
  resolve: { ...config.resolve, alias: { "@labsite/shared": path.resolve("../shared/src") } },
});

const browser = browserTarget(project);

export default [
  {
    ...browser,
    entry: { [ENTRY_CHUNK]: "./src/browser/main" },
    plugins: [
      ...(browser.plugins ?? []),
      constants("web"),
      new BuildRecordPlugin(section, Object.keys(ownModules), { container: section.name, shared }, [
        path.resolve("../shared"),
      ]),
    ],
  },
  { ...serverTarget(project), entry: "./src/render/worker", plugins: [constants("node")] },
  contentTarget(project, section.contract),
].map(inPackage);
