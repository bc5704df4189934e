import { readFileSync } from "node:fs";

/** One of the command's own files. Null when it is missing or is not JSON. */
export function readJson<Value>(file: string): Value | null {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as Value;
  } catch {
    return null;
  }
}
