import type { Build } from "@labsite/shared";
import { RELEASE_FORMAT, SHELL, type Release } from "@labsite/shell";
import satisfies from "semver/functions/satisfies";

/** Why the release cannot run in the shell, or null when it can. */
export function checkFit(
  release: Pick<Release, "name" | "format" | "contract" | "shared">,
  shell: Pick<Build, "contract" | "shared">,
): string | null {
  if (release.format !== RELEASE_FORMAT) {
    return `it has release format ${release.format}, and the shell reads format ${RELEASE_FORMAT}`;
  }
  if (release.name === SHELL) return null;
  if (release.contract > shell.contract) {
    return `it needs contract version ${release.contract}, and the shell has version ${shell.contract}`;
  }
  for (const [library, range] of Object.entries(release.shared)) {
    const version = shell.shared[library];
    if (!version) return `it needs ${library} ${range}, which the shell does not share`;
    if (!satisfies(version, range, { includePrerelease: true })) {
      return `it needs ${library} ${range}, and the shell has ${version}`;
    }
  }
  return null;
}
