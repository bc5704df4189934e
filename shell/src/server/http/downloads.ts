import { realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isInside } from "@labsite/shared/node/is-inside";
import { isJunk } from "@labsite/shared/node/is-junk";
import { FILES_PATH, isSitePath } from "@labsite/shared/section/urls";
import type { FastifyReply } from "fastify";

const isHidden = (name: string): boolean => name.split(/[/\\]/).some(isJunk);

/** The name in the downloads folder that a decoded path of the site stands for. */
export function downloadName(sitePath: string, filesBase: string): string | null {
  const base = [FILES_PATH, filesBase].find((base) => isSitePath(base) && sitePath.startsWith(base));
  return base ? sitePath.slice(base.length) : null;
}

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

export function sendDownload(reply: FastifyReply, file: string): FastifyReply {
  // Browsers' PDF viewers do not open under the policy that keeps an HTML or SVG download from running script.
  if (/\.pdf$/i.test(file)) reply.removeHeader("content-security-policy");
  return reply.header("cache-control", "no-cache").sendFile(path.basename(file), path.dirname(file));
}
