import { download, memoryBytes, timed, withSite } from "../running-site.mjs";

const SEARCHES = 300;

/** What a visitor sends while typing an author's name and a title's word, from one letter on. */
function queriesFrom(publications) {
  const typed = publications.flatMap(({ author, title }) => {
    const text = `${author[0]?.nev.split(" ").at(-1) ?? ""} ${title.split(" ").at(-1)}`.trim();
    return Array.from(text, (_, index) => text.slice(0, index + 1));
  });
  return [...new Set(typed)].slice(0, SEARCHES);
}

async function weigh(site) {
  const html = String(await download(`${site}/publications`));
  const assets = new Set([...html.matchAll(/(?:src|href)="(\/[^"]+\.(?:js|css))"/g)].map(([, url]) => url));
  const htmlBytes = (await download(`${site}/publications`, "br")).length;
  let pageBytes = htmlBytes;
  for (const url of assets) pageBytes += (await download(new URL(url, site), "br")).length;
  return { htmlBytes, pageBytes };
}

export function measureLab(content, data) {
  const start = performance.now();
  return withSite({ content, data }, async ({ url: site, pid }) => {
    await download(`${site}/publications`);
    const readyMs = performance.now() - start;

    const first = JSON.parse(await download(`${site}/v1/publications/0`));
    const second = JSON.parse(await download(`${site}/v1/publications/1`));
    const times = [];
    for (const q of queriesFrom([...first.publications, ...second.publications]))
      times.push(await timed(`${site}/v1/publications/search?${new URLSearchParams({ q })}`));

    return {
      papers: first.number_of_publications,
      readyMs,
      firstSearchMs: times[0],
      searchMs: times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.95) - 1],
      ...(await weigh(site)),
      peakBytes: await memoryBytes(pid, "VmHWM"),
    };
  });
}
