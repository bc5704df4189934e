import { appendFileSync, existsSync, readFileSync } from "node:fs";

/** Adds the lines that the file lacks, and makes the file if there is none. */
export function appendLines(file: string, wanted: string[]): void {
  const before = existsSync(file) ? readFileSync(file, "utf8") : "";
  const lines = before.split("\n").map((line) => line.trim());
  const missing = wanted.filter((line) => !lines.includes(line));
  if (missing.length > 0) appendFileSync(file, `${lines.at(-1) ? "\n" : ""}${missing.join("\n")}\n`);
}
