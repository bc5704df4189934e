import { chunkName } from "@labsite/shared";
import { createInstance, type ModuleFederationRuntimePlugin } from "@module-federation/enhanced/runtime";
import { SHELL } from "../release/release";
import { ownModules } from "./own-modules";
import { sharedLibraries } from "./shared-libraries";

declare const SHARED_VERSIONS: Record<string, string>;

export interface ModuleLoader {
  /** Gives the module's default export. */
  load: <Module>(section: string, module: string) => Promise<Module>;
  /** The same, at once, for a module that has been loaded. */
  loaded: <Module>(section: string, module: string) => Module;
}

export type Container = NonNullable<
  Awaited<ReturnType<NonNullable<ModuleFederationRuntimePlugin["loadEntry"]>>>
>;

/** Loads sections by Module Federation. The server and the browser differ only in where a container comes from. */
export function createModuleLoader(
  sections: string[],
  containerOf: (section: string) => Container,
): ModuleLoader {
  const federation = createInstance({
    name: SHELL,
    // Otherwise every remote would be loaded, to ask for its versions.
    shareStrategy: "loaded-first",
    remotes: sections.filter((name) => name !== SHELL).map((name) => ({ name, entry: `${name}.js` })),
    shared: Object.fromEntries(
      Object.entries(sharedLibraries).map(([name, library]) => [
        name,
        // A server remote is one file, so it asks for each library synchronously.
        { version: SHARED_VERSIONS[name], get: () => () => library },
      ]),
    ),
    plugins: [{ name: "pinned-containers", loadEntry: ({ remoteInfo }) => containerOf(remoteInfo.name) }],
  });
  const modules = new Map<string, unknown>();

  return {
    async load<Module>(section: string, module: string) {
      const id = `${section}/${chunkName(module)}`;
      if (!modules.has(id)) {
        const exports = await (section === SHELL
          ? ownModules[module]?.()
          : federation.loadRemote<{ default?: unknown }>(id));
        if (!exports?.default) throw new Error(`${module} of section ${section} has no default export.`);
        modules.set(id, exports.default);
      }
      return modules.get(id) as Module;
    },
    loaded: <Module>(section: string, module: string) =>
      modules.get(`${section}/${chunkName(module)}`) as Module,
  };
}
