import { existsSync } from "node:fs";
import path from "node:path";

/** The folder of the installed package, or of the checkout. */
export function packageRoot(from = __dirname): string {
  const isRoot = existsSync(path.join(from, "cli/bin/labsite.cjs")) || from === path.dirname(from);
  return isRoot ? from : packageRoot(path.dirname(from));
}
