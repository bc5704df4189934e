import type { FastifyInstance } from "fastify";
import { sendJson, type HttpContext } from "./context";

/** 200 while the site is served at all: one section's trouble is no reason to take a replica out. */
export function healthRoute(app: FastifyInstance, context: HttpContext): void {
  app.get("/healthz", async (_, reply) => {
    const backend = (await context.backend.fault?.()) ?? undefined;
    const sections = [...context.watches].map(([name, watch]) => [name, watch.health()] as const);
    const troubled = sections.some(([, health]) => !health.release || health.refused || health.unreachable);
    const status = !context.site() ? "starting" : troubled || backend ? "degraded" : "ok";
    return sendJson(reply, {
      status: status === "starting" ? 503 : 200,
      body: { status, sections: Object.fromEntries(sections), backend },
    });
  });
}
