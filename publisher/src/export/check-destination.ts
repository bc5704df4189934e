import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { isInside, UserError } from "@labsite/renderer";

const REMEDY = "Export to a folder of its own, such as ./public.";

/** With no symlink left, even if its last parts do not exist yet. */
function realPathOf(folder: string): string {
  if (existsSync(folder) || folder === path.dirname(folder)) return realpathSync.native(folder);
  return path.join(realPathOf(path.dirname(folder)), path.basename(folder));
}

/** Gives the folder's real path. Whatever is in it becomes public, so it must be apart from the lab's own folders. */
export function checkDestination(dir: string, apartFrom: Record<string, string>): string {
  if (!dir) throw new UserError("The folder's name is empty.", "Name one, as in: labsite export public");
  const root = realPathOf(path.resolve(dir));
  if (existsSync(root) && !statSync(root).isDirectory()) throw new UserError(`${dir} is a file.`, REMEDY);

  for (const [name, folder] of Object.entries(apartFrom)) {
    const other = realPathOf(folder);
    const relation =
      root === other ? "is" : isInside(root, other) ? "holds" : isInside(other, root) && "is inside";
    if (relation) throw new UserError(`${root} ${relation} the ${name}.`, REMEDY);
  }
  return root;
}
