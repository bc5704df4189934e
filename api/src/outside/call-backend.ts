import { messageOf, type BackendReply } from "@labsite/shell";
import type { AxiosRequestConfig } from "axios";
import { z } from "zod";
import { failure } from "../replies";

const TIME_LIMIT_MS = 5000;
const MAX_REPLY_BYTES = 2 * 1024 * 1024;

/** The failures that are about the request. Any other is the backend's own, and becomes 502. */
const PASSED_ON = [400, 404, 409, 429];

/** Only a message's first line is passed on, in case a stack trace follows it. */
export const messageSchema = z.string().transform((message) => message.split("\n", 1).join().slice(0, 300));
const refusalSchema = z.object({
  message: messageSchema,
  status: z.string().max(40).optional().catch(undefined),
});

export interface Call {
  request: AxiosRequestConfig & { url: string };
  schema: z.ZodType<object>;
  /** Is told why a call failed, never what was sent or received. */
  report: (cause: string) => void;
}

function refusal(status: number, data: unknown, retryAfter: unknown): BackendReply {
  const body = refusalSchema.safeParse(data).data ?? { message: `The backend answered ${status}.` };
  const seconds = Math.ceil(Number(retryAfter) || (Date.parse(String(retryAfter)) - Date.now()) / 1000);
  return seconds > 0 ? { status, body, retryAfterSeconds: seconds } : { status, body };
}

/** Never rejects. */
export async function callBackend({ request, schema, report }: Call): Promise<BackendReply> {
  // axios's own timeout starts again with every byte, so a backend that trickles would outlast it.
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const { default: axios } = await import("axios");
    const { status, data, headers } = await axios.request<unknown>({
      signal,
      proxy: false,
      maxContentLength: MAX_REPLY_BYTES,
      validateStatus: (code) => (code >= 200 && code < 300) || PASSED_ON.includes(code),
      beforeRedirect: ({ href }) => {
        if (new URL(String(href)).origin !== new URL(request.url).origin) throw new Error("another origin");
      },
      ...request,
    });
    if (status >= 400) return refusal(status, data, headers["retry-after"]);

    const reply = schema.safeParse(data);
    // The round trip drops the keys whose value is undefined.
    if (reply.success) return { status: 200, body: JSON.parse(JSON.stringify(reply.data)) as object };
    const [issue] = reply.error.issues;
    report(`wrong shape at "${issue?.path.join(".")}": ${issue?.message}`);
    return failure(502, "The backend's reply has the wrong shape.");
  } catch (error) {
    report(signal.aborted ? `no whole reply in ${TIME_LIMIT_MS / 1000} s` : messageOf(error));
    return signal.aborted
      ? failure(504, "The backend did not answer in time.")
      : failure(502, "The backend is not available.");
  }
}
