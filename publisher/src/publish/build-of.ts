import path from "node:path";
import { UserError } from "@labsite/renderer";
import { didYouMean } from "../faults/did-you-mean";
import { loadBuild, shippedBuilds, type SectionBuild } from "../release/load-build";

/** The build in the folder `from`, or else the one that the package ships. */
export function buildOf(name: string, from?: string): SectionBuild {
  const shipped = shippedBuilds();
  const folder = from ? path.resolve(from) : shipped.get(name);
  if (!folder)
    throw new UserError(
      `The package ships no section "${name}".`,
      didYouMean(name, shipped.keys()) ??
        `Name its build with --from, or use one of: ${[...shipped.keys()].join(", ")}.`,
    );
  const build = loadBuild(folder);
  if (build.name === name) return build;
  throw new UserError(`${folder} is a build of ${build.name}, not of ${name}.`, "Check the name and --from.");
}
