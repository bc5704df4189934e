import type { IncomingMessage } from "node:http";
import proxyAddr from "@fastify/proxy-addr";

/** The visitor's address: the nearest in `X-Forwarded-For` that is not a trusted proxy's. */
export function clientAddress(request: IncomingMessage, trustedProxies: string[]): string {
  return proxyAddr(request, trustedProxies);
}
