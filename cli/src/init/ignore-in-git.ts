import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** Adds the patterns that the folder's `.gitignore` lacks. */
export function ignoreInGit(folder: string, patterns: string[]): void {
  const file = path.join(folder, ".gitignore");
  const before = existsSync(file) ? readFileSync(file, "utf8") : "";
  const lines = before.split("\n").map((line) => line.trim());
  const missing = patterns.filter((pattern) => !lines.includes(pattern));
  if (missing.length > 0) appendFileSync(file, `${lines.at(-1) ? "\n" : ""}${missing.join("\n")}\n`);
}
