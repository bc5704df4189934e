import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import * as data from "./stand-in-data";

const READS: [RegExp, (...parts: string[]) => object][] = [
  [/^\/v1\/data\/education\/([\w-]+)$/, (code) => data.course(code, "Lock Picking")],
  [/^\/v1\/data\/education\/archive\/[\w-]+\/([\w-]+)$/, (code) => data.course(code, "Old Locks")],
  [/^\/v1\/data\/student-projects$/, () => data.studentProjects],
  [/^\/v1\/data\/imsc-conference$/, () => data.conference],
  [/^\/v1\/data\/member\/(\w+)$/, data.member],
  [/^\/v1\/publications\/(\d+)$/, (page) => data.publications(Number(page), 25)],
  [/^\/v1\/publications\/author\/\w+\/(\d+)$/, (page) => data.publications(Number(page), 2)],
];

/** Offers the eight calls and nothing else. It answers a submission with its token as the status. */
export async function startStandIn() {
  const state = { fault: null as "down" | "slow" | "wrong shape" | null, unknownCalls: [] as string[] };
  const server = createServer(async (request, response) => {
    const send = (body: object, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (state.fault === "down") return request.socket.destroy();
    if (state.fault === "slow") return;
    if (state.fault === "wrong shape") return send({ hello: "world" });

    const [path] = request.url.split("?");
    if (request.method === "POST" && path === "/v1/bonus-point") {
      return send({ status: ((await json(request)) as { token: string }).token });
    }
    for (const [pattern, reply] of READS) {
      const match = pattern.exec(path);
      if (match) return send(reply(...match.slice(1)));
    }
    state.unknownCalls.push(path);
    send({ message: "No such call" }, 404);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(state, {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  });
}
