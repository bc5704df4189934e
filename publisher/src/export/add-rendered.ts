import { UserError, type RenderWorker } from "@labsite/renderer";
import { DOWNLOAD_HEADER } from "@labsite/shared";
import type { Rendered } from "@labsite/shell";
import { NO_BACKEND } from "../publish/no-backend";
import { addDownload } from "./add-downloads";
import type { Export } from "./export";
import { forEachRendering } from "./for-each-rendering";
import { listAddresses, nextSitemapPart, type Address } from "./list-addresses";
import type { RenderMemo } from "./render-memo";

async function render(renderer: RenderWorker, url: string, today: string): Promise<Rendered> {
  const fail = (cause: string): never => {
    throw new UserError(
      `Nothing was exported: ${url} fails: ${cause}.`,
      "Fix it, or list it under pages_off.",
    );
  };
  const reply = await renderer
    .render({ url, today }, NO_BACKEND)
    .catch((error: Error) => fail(error.message));
  return reply.status < 400 || reply.status === 404 ? reply : fail(`it answers ${reply.status}`);
}

/** Adds every resource and page, and renders only those that may have changed. Gives the number of pages. */
export async function addRendered(job: Export, memo: RenderMemo): Promise<number> {
  const { view, folder, redirects, progress } = job;
  const addresses = listAddresses(job);
  const stale: Address[] = [];
  for (const address of addresses) {
    const { url, file } = address;
    const known = memo.get(url);
    if (known && "download" in known) await addDownload(job, url, known.download);
    else if (known && folder.keep(file, known.hash)) addresses.push(...nextSitemapPart(address));
    else stale.push(address);
  }

  let done = 0;
  await forEachRendering(view.setup, stale, async (address, renderer) => {
    const { url, file, kind } = address;
    const { status, headers, body, cache, used } = await render(renderer, url, view.today);
    const download = headers[DOWNLOAD_HEADER] && decodeURIComponent(headers[DOWNLOAD_HEADER]);
    if (download) {
      await addDownload(job, url, download);
      if (cache === "release") memo.set(url, { download }, used);
    } else if (headers.location) {
      redirects.push({ from: url, to: headers.location });
    } else if (status !== 404 || kind === "not-found page") {
      const hash = folder.write(file, body);
      if (hash && cache === "release") memo.set(url, { hash }, used);
      stale.push(...nextSitemapPart(address));
    }
    progress?.({ task: "Rendering pages", done: ++done, total: stale.length });
  });
  memo.save();
  return addresses.filter(({ kind, file }) => kind === "page" && folder.has(file)).length;
}
