import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { writeSchemas, type SectionBuild } from "@labsite/publisher";

/** Gives the content files completion in VS Code. False when that would replace the user's files. */
export function setUpEditor(builds: SectionBuild[], root: string, contentFolder: string): boolean {
  const folder = path.join(root, ".vscode/schemas");
  const settingsFile = path.join(root, ".vscode/settings.json");
  if (existsSync(folder) || existsSync(settingsFile)) return false;
  const settings = writeSchemas(builds, { folder, contentFolder, root });
  writeFileSync(settingsFile, `${JSON.stringify(settings, null, 2)}\n`);
  return true;
}
