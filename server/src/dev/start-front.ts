import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "@labsite/renderer";
import { SECTIONS_PATH } from "@labsite/shell";
import type { MultiCompiler } from "@rspack/core";
import type { Tools } from "./load-tools";

const FRESH = "/labsite-dev";

export interface FrontOptions {
  host: string;
  port: number;
  /** Has a development build for each of `names`. */
  builds: string;
  names: string[];
  /** The origin of the shell's server, once it has the latest builds. */
  upToDate: () => Promise<string>;
}

export interface Front {
  origin: string;
  reloadPages: () => void;
  close: () => Promise<void>;
}

/** Rspack's development server in front of the real one: it serves what is compiled, and passes on the rest. */
export async function startFront(
  { RspackDevServer }: Tools,
  compiler: MultiCompiler,
  options: FrontOptions,
): Promise<Front> {
  const { host, port, builds, names, upToDate } = options;
  // A page pins one build. Here every build is the latest, which is what lets an open page take updates.
  const compiled = new RegExp(`^.*${SECTIONS_PATH}/(${names.join("|")})/builds/\\w+/(?=browser/)`);
  const toLatest = (request: IncomingMessage, _: unknown, next: () => void): void => {
    request.url = request.url?.replace(compiled, `${FRESH}/$1/`);
    next();
  };

  const server = new RspackDevServer(
    {
      host,
      port,
      hot: true,
      liveReload: false,
      compress: false,
      setupExitSignals: false,
      client: {
        logging: "warn",
        overlay: { errors: true, warnings: false, runtimeErrors: false },
        webSocketURL: "auto://0.0.0.0:0/ws",
      },
      devMiddleware: { writeToDisk: true, publicPath: `${FRESH}/unused` },
      static: { directory: builds, publicPath: FRESH, watch: false },
      proxy: [{ pathFilter: (path: string) => !path.startsWith(FRESH), router: upToDate }],
      setupMiddlewares: (middlewares) => [{ name: "latest-build", middleware: toLatest }, ...middlewares],
    },
    compiler,
  );
  await server.start().catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new UserError(`Port ${port} is in use.`, "Choose another with --port.")
      : error;
  });

  return {
    origin: `http://${host}:${(server.server?.address() as AddressInfo).port}`,
    reloadPages: () => server.sendMessage(server.webSocketServer?.clients ?? [], "static-changed"),
    close: () => server.stop(),
  };
}
