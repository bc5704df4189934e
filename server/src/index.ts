/** Serves a site over HTTP, and swaps in each new release. */
export { serveFromSource } from "./dev/serve-from-source";
export { serveLocalSite, type Address, type ServedSite, type ServeOptions } from "./local/serve-local-site";
