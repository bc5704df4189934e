import path from "node:path";
import type { Compiler, Dependency, NormalModule } from "@rspack/core";
import { SHARED_EXPORTS } from "./shared-libraries";

/** A copy of one of these would be bundled, and would not see the shell's router or translations. */
const SECOND_COPY = /^(react-router|react-router(-dom)?\/.*|react-i18next\/.*)$/;

function faultOf({ request = "", type, ids }: Dependency): string | null {
  if (SECOND_COPY.test(request))
    return `the shell does not share "${request}". Import from ${Object.keys(SHARED_EXPORTS).join(" or ")}.`;
  const shared: readonly string[] | undefined = SHARED_EXPORTS[request as keyof typeof SHARED_EXPORTS];
  const [name] = ids ?? [];
  if (!shared || !type.includes("specifier") || !name || shared.includes(name)) return null;
  const instead = name === "Link" ? ' Take Link from "labsite/section".' : "";
  return `the shell does not share ${name} of ${request}, only ${shared.join(", ")}.${instead}`;
}

/** Fails the build on an import that its types allow, but that would be undefined on the site. */
export class SharedImportsPlugin {
  apply({ hooks, context, rspack }: Compiler): void {
    hooks.thisCompilation.tap(SharedImportsPlugin.name, (compilation) => {
      compilation.hooks.finishModules.tap(SharedImportsPlugin.name, (modules) => {
        for (const module of modules) {
          const { resource } = module as Partial<NormalModule>;
          if (!resource) continue;
          for (const fault of new Set(module.dependencies.flatMap((each) => faultOf(each) ?? [])))
            compilation.errors.push(new rspack.WebpackError(`${path.relative(context, resource)}: ${fault}`));
        }
      });
    });
  }
}
