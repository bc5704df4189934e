/** `labsite/rspack`: builds a section's browser remote, server remote and content module into `dist/`. */
import { rspack, type Configuration, type RspackPluginInstance } from "@rspack/core";
import { chunkName, SERVER_FILE } from "../build/build-format";
import type { Section } from "../section/contract";
import { BuildRecordPlugin, ENTRY_CHUNK, fillersOf } from "./build-record-plugin";
import { checkSection } from "./check-section";
import { SharedImportsPlugin } from "./shared-imports-plugin";
import { requiredVersions } from "./shared-libraries";
import { browserTarget, contentTarget, serverTarget } from "./targets";

export function sectionConfig(section: Section, folder: string = process.cwd()): Configuration[] {
  const project = { name: section.name, folder };
  const container = `labsite_${section.name.replaceAll("-", "_")}`;
  const { contract = 1 } = section;
  checkSection(section);
  const shared = requiredVersions(folder, contract);
  const pages = section.routes.map(({ module }) => module);
  const modules = [...new Set([...pages, ...Object.values(fillersOf(section))])];
  const resources = section.resources?.map(({ module }) => module) ?? [];

  // The first-generation plugin makes a container with no runtime of its own, and the shell's
  // runtime loads it all the same. That keeps about 18 kB a page out of the browser.
  const remote = (
    exposed: string[],
    filename: string,
    library: { type: string; name?: string },
  ): RspackPluginInstance =>
    new rspack.container.ModuleFederationPluginV1({
      name: ENTRY_CHUNK,
      filename,
      library,
      exposes: Object.fromEntries(
        exposed.map((module) => [
          `./${chunkName(module)}`,
          {
            name: chunkName(module),
            import: `./src${module.slice(1)}`,
          },
        ]),
      ),
      shared: Object.fromEntries(
        Object.entries(shared).map(([library, requiredVersion]) => [
          library,
          { import: false, singleton: true, strictVersion: true, requiredVersion },
        ]),
      ),
    });

  const browser = browserTarget(project);
  return [
    {
      ...browser,
      entry: {},
      plugins: [
        ...(browser.plugins ?? []),
        remote(modules, "entry.js", { type: "self", name: container }),
        new BuildRecordPlugin(section, modules, { container, shared }),
      ],
    },
    {
      ...serverTarget(project),
      entry: {},
      plugins: [
        remote([...modules, ...resources], SERVER_FILE, { type: "commonjs-module" }),
        contract > 1 && new SharedImportsPlugin(),
      ],
    },
    contentTarget(project, contract),
  ];
}
