import path from "node:path";
import { FILES_PATH, isSitePath } from "@labsite/shared";
import type { FastifyReply } from "fastify";

/** The name in the downloads folder that a decoded path of the site stands for. */
export function downloadName(sitePath: string, filesBase: string): string | null {
  const base = [FILES_PATH, filesBase].find((base) => isSitePath(base) && sitePath.startsWith(base));
  return base ? sitePath.slice(base.length) : null;
}

export function sendDownload(reply: FastifyReply, file: string): FastifyReply {
  // Browsers' PDF viewers do not open under the policy that keeps an HTML or SVG download from running script.
  if (/\.pdf$/i.test(file)) reply.removeHeader("content-security-policy");
  return reply.header("cache-control", "no-cache").sendFile(path.basename(file), path.dirname(file));
}
