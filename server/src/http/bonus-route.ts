import { BONUS_PATH, type BackendReply } from "@labsite/shell";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { clientAddress } from "./client-address";
import { liveSite, sendJson, type HttpContext } from "./context";

/** Redeems in the name of the request's visitor. */
export function redeemFor(
  context: HttpContext,
  request: FastifyRequest,
): (body: unknown) => Promise<BackendReply> {
  return (body) => {
    const { records, setup } = liveSite(context);
    const { trustedProxies, outsideBonusPath: outsidePath } = setup.settings;
    const address = clientAddress(request.raw, trustedProxies);
    return context.backend.redeem({ body, address, records, outsidePath });
  };
}

export function bonusRoute(app: FastifyInstance, context: HttpContext): void {
  // Before the body is read, so that an exported page can read a 413 too.
  function onRequest({ headers: { origin } }: FastifyRequest, reply: FastifyReply, done: () => void): void {
    reply.header("vary", "origin");
    if (origin && context.site()?.setup.settings.formOrigins.includes(origin)) {
      reply.headers({
        "access-control-allow-origin": origin,
        "access-control-allow-methods": "POST",
        "access-control-allow-headers": "content-type",
        "access-control-expose-headers": "retry-after",
      });
    }
    done();
  }

  app.options(BONUS_PATH, { onRequest }, (_, reply) => reply.code(204).send());
  app.post(BONUS_PATH, { onRequest }, async (request, reply) => {
    const body = request.body instanceof URLSearchParams ? Object.fromEntries(request.body) : request.body;
    return sendJson(reply, await redeemFor(context, request)(body));
  });
}
