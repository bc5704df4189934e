import { existsSync } from "node:fs";
import path from "node:path";
import { parseStorePath, RECORD_PATH } from "@labsite/renderer";
import { catalogFile } from "@labsite/shared";
import { CURRENT_RECORD, SECTIONS_PATH, SHELL, textsFileOf } from "@labsite/shell";
import type { FastifyInstance, FastifyReply } from "fastify";
import { chooseEncoding } from "../compression/encodings";
import { compressedCopy, TEXT_TYPES } from "../compression/precompress";
import { liveSite, sendJson, sendMessage, type HttpContext } from "./context";

const IMMUTABLE = "public, max-age=31536000, immutable";

const notFound = (reply: FastifyReply): FastifyReply => sendMessage(reply, 404, "There is no such file.");

async function sendMirrored(reply: FastifyReply, file: string, cacheControl: string): Promise<FastifyReply> {
  const type = TEXT_TYPES[path.extname(file)];
  const encoding = type ? chooseEncoding(reply.request.headers["accept-encoding"]) : "identity";
  const copy = encoding === "identity" ? null : await compressedCopy(file, encoding);
  if (type) reply.type(type).header("vary", "accept-encoding");
  if (copy) reply.header("content-encoding", encoding);
  return reply
    .header("cache-control", cacheControl)
    .sendFile(path.basename(copy ?? file), path.dirname(file), { contentType: !type, lastModified: false });
}

/** Shows the mirror in a store's layout, so that another shell can take its sections from this one. */
export function assetRoutes(app: FastifyInstance, context: HttpContext): void {
  app.get<{ Params: { section: string; "*": string } }>(
    `${SECTIONS_PATH}/:section/*`,
    async (request, reply) => {
      liveSite(context);
      const { section, "*": file } = request.params;
      const watch = context.watches.get(section);
      if (!watch) return notFound(reply);
      if (file === CURRENT_RECORD)
        return watch.live ? sendJson(reply, { status: 200, body: watch.live }) : notFound(reply);

      const mirrored = path.join(watch.mirror.folder, file);
      const present = RECORD_PATH.test(file)
        ? existsSync(mirrored)
        : parseStorePath(file) && (await watch.mirror.want(file));
      if (present === "busy") return sendMessage(reply, 503, "Too many files are being fetched.");
      return present ? sendMirrored(reply, mirrored, IMMUTABLE) : notFound(reply);
    },
  );

  app.get<{ Params: { lang: string } }>(`/${catalogFile(":lang")}`, (request, reply) => {
    const { mirror, releases, settings } = liveSite(context).setup;
    const shell = releases.find(({ name }) => name === SHELL);
    const { lang } = request.params;
    if (!shell || !settings.languages.includes(lang)) return notFound(reply);
    return sendMirrored(reply, path.join(mirror, SHELL, textsFileOf(shell, lang)), "no-cache");
  });
}
