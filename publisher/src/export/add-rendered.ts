import { UserError, type RenderWorker } from "@labsite/renderer";
import { DOWNLOAD_HEADER, hrefFor } from "@labsite/shared";
import { exportedReplyPath, mapPath, NOT_FOUND_FILE, todayIn, viewOf } from "@labsite/shell";
import { LANGUAGES } from "labsite/content";
import { NO_BACKEND } from "../publish/no-backend";
import { publishedIn } from "../store/read-store";
import { addDownload } from "./add-downloads";
import type { Export } from "./export";
import { fileAt, pageFileAt } from "./file-at";
import { isMoved } from "./redirects/listed-redirects";

function pathsIn(mirror: string): { pages: Set<string>; resources: Set<string> } {
  const published = publishedIn(mirror);
  const fixed = published.flatMap(({ release }) => release.routes).filter(({ path }) => !path.includes(":"));
  return {
    pages: new Set([
      ...published.flatMap(({ index }) => index.pages.map(({ path }) => path)),
      ...fixed.map(({ path }) => encodeURI(path)),
    ]),
    resources: new Set(published.flatMap(({ index }) => index.resources.map(({ path }) => path))),
  };
}

/** Adds every resource and page in both languages. Gives the number of pages. */
export async function addRendered(job: Export, renderer: RenderWorker): Promise<number> {
  const { settings, folder, redirects } = job;
  const { basePath } = settings;
  const today = todayIn(settings.timeZone);

  async function render(url: string): ReturnType<RenderWorker["render"]> {
    const fail = (cause: string): never => {
      throw new UserError(
        `Nothing was exported: ${url} fails: ${cause}.`,
        "Mend it, or list it under pages_off.",
      );
    };
    const reply = await renderer
      .render({ url, today }, NO_BACKEND)
      .catch((error: Error) => fail(error.message));
    return reply.status < 400 || reply.status === 404 ? reply : fail(`it answers ${reply.status}`);
  }

  /** False when the address has no file of its own: it has moved, or is switched off. */
  async function add(url: string, file: string): Promise<boolean> {
    if (folder.has(file) || isMoved(settings, url)) return false;
    const { status, headers, body } = await render(url);
    const download = headers[DOWNLOAD_HEADER];
    if (download) await addDownload(job, url, decodeURIComponent(download));
    else if (headers.location) redirects.push({ from: url, to: headers.location });
    else if (status !== 404) folder.write(file, body);
    return folder.has(file);
  }

  const { pages, resources } = pathsIn(job.mirror);
  let count = 0;
  for (const lang of LANGUAGES) {
    const href = (path: string): string => hrefFor({ ...settings, lang }, path);
    for (const path of resources) {
      if (path.startsWith("/v1/"))
        await add(`${href(path)}?lang=${lang}`, fileAt(href(exportedReplyPath(path, lang)), basePath));
      else await add(href(path), fileAt(href(path), basePath));
    }
    const map = href(
      mapPath(
        viewOf({ ...job, settings: { ...settings, origin: "" }, incomplete: false, outsideApi: false }, today)
          .outline,
        lang,
      ),
    );
    await add(map, fileAt(map, basePath));
    for (const path of pages) if (await add(href(path), pageFileAt(href(path), basePath))) count++;
    folder.write(fileAt(href(NOT_FOUND_FILE), basePath), (await render(href("/page-not-found"))).body);
  }
  return count;
}
