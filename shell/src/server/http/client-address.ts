import type { IncomingMessage } from "node:http";
import proxyAddr from "@fastify/proxy-addr";
import { UserError } from "@labsite/shared/node/user-error";
import { messageOf } from "../message-of";

/** The visitor's address: the nearest in `X-Forwarded-For` that is not a trusted proxy's. */
export function clientAddressReader(trustedProxies: string[]): (request: IncomingMessage) => string {
  try {
    const isTrusted = proxyAddr.compile(trustedProxies);
    return (request) => proxyAddr(request, isTrusted);
  } catch (error) {
    throw new UserError(
      `trusted_proxies in site.yaml has an ${messageOf(error)}.`,
      "List addresses or ranges, such as 10.0.0.5 or 10.0.0.0/8.",
    );
  }
}
