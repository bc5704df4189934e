import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { ReactNode } from "react";
import { renderToPipeableStream } from "react-dom/server";

/** The finished HTML. Unlike `renderToString`, it rejects on an error inside Suspense too. */
export function renderHtml(document: ReactNode): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const stream = renderToPipeableStream(document, {
      // Otherwise a large Suspense boundary is sent as its fallback and a script.
      progressiveChunkSize: Infinity,
      onError: reject,
      onShellError: reject,
      onAllReady: () => resolve(buffer(stream.pipe(new PassThrough()))),
    });
  });
}
