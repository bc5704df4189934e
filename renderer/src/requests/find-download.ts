import { realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isInside } from "../files/is-inside";
import { isJunk } from "../files/is-junk";

const isHidden = (name: string): boolean => name.split(/[/\\]/).some(isJunk);

/** The file's real path. Null for a folder, a dotfile, an editor's backup, and a link that leads out of the folder. */
export async function findDownload(folder: string, name: string): Promise<string | null> {
  if (isHidden(name)) return null;
  // Some systems store a name's accents decomposed.
  for (const spelling of new Set([name, name.normalize("NFC"), name.normalize("NFD")])) {
    try {
      const [root, file] = await Promise.all([realpath(folder), realpath(path.join(folder, spelling))]);
      const inside = isInside(root, file) && !isHidden(path.relative(root, file));
      return inside && (await stat(file)).isFile() ? file : null;
    } catch {
      continue;
    }
  }
  return null;
}
