import { existsSync } from "node:fs";
import path from "node:path";

/** The little that the journey needs of a browser. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  /** Gives the value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** The first of `names` on the `PATH`. Fails with the command that installs it. */
export function findProgram(names: string[], debianPackages: string) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(`${names[0]} is not on the PATH. On Debian, run: sudo apt-get install ${debianPackages}`);
}
