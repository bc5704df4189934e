import type { AddressInfo, Socket } from "node:net";
import { UserError } from "@labsite/renderer";
import type { FastifyInstance } from "fastify";

/** Longer than any render, but a download of gigabytes is not waited for: it resumes by `Range`. */
const GRACE_MS = 20_000;
const SWEEP_MS = 50;

export interface Listening {
  origin: string;
  /** Takes no more connections, and finishes the requests in flight. */
  close: () => Promise<void>;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): UserError {
  if (error.code === "EADDRINUSE")
    return new UserError(`Port ${port} is in use.`, "Choose another with --port.");
  if (error.code === "EACCES")
    return new UserError(`Port ${port} needs more rights.`, "Choose one above 1023 with --port.");
  return new UserError(`Cannot listen on ${host}:${port} (${error.code}).`, "Check --host and --port.");
}

export async function listen(app: FastifyInstance, host: string, port: number): Promise<Listening> {
  const { server } = app;
  const sockets = new Set<Socket>();
  server.on("connection", (socket: Socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  await app.listen({ host, port }).catch((error: Error) => {
    throw explain(error, host, port);
  });

  const shown = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host.includes(":") ? `[${host}]` : host;
  return {
    origin: `http://${shown}:${(server.address() as AddressInfo).port}`,
    async close() {
      const sweep = setInterval(() => {
        server.closeIdleConnections();
        // A browser opens connections ahead of need, and Node does not count those as idle.
        for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      }, SWEEP_MS);
      const lastCall = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweep);
      clearTimeout(lastCall);
    },
  };
}
