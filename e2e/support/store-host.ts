import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** A plain static host for a store, under a sub-path and with no CORS. Set `mode` to make it misbehave. */
export async function hostStore(store: string) {
  const server = createServer(async (request, response) => {
    const file = request.url.replace("/~team/store/", "");
    if (host.mode === "hangs") return;
    if (host.mode === "refuses") return request.socket.resetAndDestroy();
    if (host.mode === "junk") return response.end("<html>Welcome to your new server</html>");
    const bytes = await readFile(path.join(store, file)).catch(() => null);
    if (!bytes) return response.writeHead(404).end();
    response.end(host.mode === "alters" && file.includes("/files/") ? '"altered"' : bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    mode: "works" as "works" | "hangs" | "refuses" | "junk" | "alters",
    url: `http://127.0.0.1:${server.address().port}/~team/store`,
    stop() {
      server.close().closeAllConnections();
    },
  };
  return host;
}
