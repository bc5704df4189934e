/**
 * Follows every internal link, image and script from the home page; gives the dead ones.
 * `slashRedirects` accepts what a file server does: a redirect to the same path with a slash.
 */
export async function crawl(site: string, { slashRedirects = false } = {}) {
  const { origin } = new URL(site);
  const sources = new Map([[`${site}/`, "the start"]]);
  const anchors = new Map<string, string>();
  const ids = new Map<string, Set<string>>();
  const dead: string[] = [];

  for (const [url, source] of sources) {
    const response = await fetch(url, { redirect: slashRedirects ? "follow" : "manual" });
    if (response.redirected && response.url !== url.replace(/\?|$/, "/$&"))
      dead.push(`${url} leads to ${response.url}, from ${source}`);
    const html = await response.text();
    if (response.status !== 200) dead.push(`${url} answers ${response.status}, from ${source}`);
    if (!response.headers.get("content-type")?.includes("html")) continue;

    ids.set(url, new Set([...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id)));
    for (const [, attribute, inCss] of html.matchAll(/ (?:href|src)="([^"]+)"|url\("([^"]+)"\)/g)) {
      const target = new URL((attribute ?? inCss).replaceAll("&amp;", "&"), url);
      if (!target.protocol.startsWith("http")) continue;
      if (target.origin !== origin) {
        if (!/(^|\.)example\.org$/.test(target.hostname))
          dead.push(`${target} leaves example.org, from ${url}`);
        continue;
      }
      if (target.hash) anchors.set(target.href, url);
      target.hash = "";
      // Filters combine without end, so a page with a query adds no further ones.
      const endless = target.search && new URL(url).search;
      if (!sources.has(target.href) && !endless) sources.set(target.href, url);
    }
  }
  for (const [href, source] of anchors) {
    const [url, id] = href.split("#");
    if (ids.has(url) && !ids.get(url).has(decodeURIComponent(id)))
      dead.push(`${href} has no such anchor, from ${source}`);
  }
  return { dead, pages: ids.size };
}
