import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { readJson } from "@labsite/publisher";
import { appendLines } from "./append-lines";

type Manifest = Partial<Record<"dependencies" | "devDependencies", Record<string, string>>>;

/** The nearest project, from this folder up, that depends on labsite, and where it takes it from. */
export function findInstall(project: string): { spec: string; project: string } | null {
  const { dependencies, devDependencies } = readJson<Manifest>(path.join(project, "package.json")) ?? {};
  const spec = dependencies?.labsite ?? devDependencies?.labsite;
  if (spec) return { spec, project };
  return project === path.dirname(project) ? null : findInstall(path.dirname(project));
}

/** The setting without which npm 12 refuses to install from this URL. Null for a local file. */
export function npmSettingFor(spec: string): "allow-git" | "allow-remote" | null {
  if (/^(git(\+\w+|hub|lab)?|bitbucket):/.test(spec)) return "allow-git";
  return /^https?:/.test(spec) ? "allow-remote" : null;
}

/** Adds that setting to the project's `.npmrc`, unless it has a value there. Gives the added line. */
export function allowInstall(folder: string): { file: string; line: string } | null {
  const install = findInstall(folder);
  const setting = install && npmSettingFor(install.spec);
  if (!setting) return null;
  const file = path.join(install.project, ".npmrc");
  if (existsSync(file) && new RegExp(`^\\s*${setting}\\s*=`, "m").test(readFileSync(file, "utf8")))
    return null;
  // "root" would be narrower, but npm 11.12 refuses even the project's own dependencies with it.
  const line = `${setting}=all`;
  appendLines(file, [line]);
  return { file, line };
}
