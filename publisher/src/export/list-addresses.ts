import { hrefFor } from "@labsite/shared";
import { exportedReplyPath, mapPath, NOT_FOUND_FILE } from "@labsite/shell";
import { publishedIn } from "../store/read-store";
import type { Export } from "./export";
import { fileAt, pageFileAt } from "./file-at";
import { isMoved } from "./redirects/listed-redirects";

/** A URL to render, and the file for its reply. */
export interface Address {
  url: string;
  file: string;
  kind: "page" | "resource" | "not-found page";
}

/** Every resource and page that the site has today, in each language, except those whose file is taken. */
export function listAddresses({ view, folder }: Export): Address[] {
  const { settings, mirror, releases } = view.setup;
  const { basePath } = settings;
  const names = releases.map(({ name }) => name);
  const indexes = publishedIn(mirror, names).map(({ index }) => index);
  const served = (list: { path: string }[]): string[] =>
    list.map(({ path }) => path).filter((path) => view.locate(path) !== "off");
  const fixedRoutes = releases
    .flatMap(({ routes }) => routes)
    .flatMap(({ path }) => (path.includes(":") ? [] : { path: encodeURI(path) }));
  const resources = served(indexes.flatMap((index) => index.resources));
  const pages = served([...indexes.flatMap((index) => index.pages), ...fixedRoutes]);

  const addresses = new Map<string, Address>();
  function add(kind: Address["kind"], url: string, file: string): void {
    if (!addresses.has(file) && !folder.has(file) && !isMoved(settings, url))
      addresses.set(file, { url, file, kind });
  }
  for (const lang of settings.languages) {
    const href = (path: string): string => hrefFor({ ...settings, lang }, path);
    const fileOf = (path: string): string => fileAt(href(path), basePath);
    add("not-found page", href("/page-not-found"), fileOf(NOT_FOUND_FILE));
    for (const path of [mapPath(view.outline, lang), ...resources]) {
      if (!path.startsWith("/v1/")) add("resource", href(path), fileOf(path));
      else add("resource", `${href(path)}?lang=${lang}`, fileOf(exportedReplyPath(path, lang)));
    }
    for (const path of pages) add("page", href(path), pageFileAt(href(path), basePath));
  }
  return [...addresses.values()];
}

/** The sitemap's part that follows this address, if it is the sitemap or a part. The first 404 ends the series. */
export function nextSitemapPart({ url, file }: Address): Address[] {
  const match = /^sitemap(?:-(\d+))?\.xml$/.exec(file);
  if (!match) return [];
  const next = `sitemap-${Number(match[1] ?? 0) + 1}.xml`;
  return [{ url: url.replace(file, next), file: next, kind: "resource" }];
}
