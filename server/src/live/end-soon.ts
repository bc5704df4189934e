import type { ServerResponse } from "node:http";

const ready: [ServerResponse, Uint8Array | undefined][] = [];

function endAll(): void {
  for (const [response, body] of ready.splice(0)) response.end(body);
}

/**
 * Sends the replies of one turn of the event loop together. A write that has to wake its reader, such as a
 * proxy on the same machine, is a large part of a cached reply's cost; in a burst the reader stays awake.
 */
export function endSoon(response: ServerResponse, body?: Uint8Array): void {
  if (ready.push([response, body]) === 1) setImmediate(endAll);
}
