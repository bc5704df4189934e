import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** A plain file server: a folder redirects to its slash and gives its index, and all else is `404.html`. */
export async function serveFiles(folder: string, basePath = "") {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://host");
    const inside = `${pathname}/`.startsWith(`${basePath}/`);
    let file = path.join(folder, decodeURIComponent(pathname.slice(basePath.length)));
    if (inside && (await stat(file).catch(() => null))?.isDirectory()) {
      if (!pathname.endsWith("/"))
        return response.writeHead(301, { location: `${pathname}/${search}` }).end();
      file = path.join(file, "index.html");
    }
    const bytes = inside && (await readFile(file).catch(() => null));
    const type = bytes ? (TYPES[path.extname(file)] ?? "application/octet-stream") : "text/html";
    response.writeHead(bytes ? 200 : 404, { "content-type": type });
    response.end(bytes || (await readFile(path.join(folder, "404.html"))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, url: origin + basePath, stop: () => server.close().closeAllConnections() };
}
