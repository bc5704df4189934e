import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { ReactNode } from "react";
import { renderToPipeableStream, renderToString } from "react-dom/server";

/** How React marks a Suspense boundary that it has left for the browser to render. */
const UNFINISHED = "<!--$!-->";

/** Null when something threw or suspended: this way of rendering can neither wait nor tell why. */
function renderAtOnce(document: ReactNode): Uint8Array | null {
  try {
    const html = `<!DOCTYPE html>${renderToString(document)}`;
    return html.includes(UNFINISHED) ? null : Buffer.from(html);
  } catch {
    return null;
  }
}

function renderPatiently(document: ReactNode): Promise<Uint8Array> {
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

/** The finished HTML. Rejects on any error, one inside Suspense too. Streaming is slower, so it comes second. */
export async function renderHtml(document: ReactNode): Promise<Uint8Array> {
  return renderAtOnce(document) ?? renderPatiently(document);
}
