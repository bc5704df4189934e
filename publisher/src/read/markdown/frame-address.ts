import { VIDEO_ORIGINS } from "@labsite/shell";

function secondsOf(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

/** The player for any address of a YouTube or Vimeo video. It starts at once, since a click loads it. */
export function videoPlayer(address: string): { url: string; service: string } | null {
  if (!URL.canParse(address)) return null;
  const { hostname, pathname, hash, searchParams: query } = new URL(address);
  query.set("autoplay", "1");

  if (/^((www|m)\.)?(youtube(-nocookie)?\.com|youtu\.be)$/.test(hostname)) {
    const path = hostname === "youtu.be" ? `/embed${pathname}` : pathname;
    const id = query.get("v") ?? /^\/(?:embed|shorts|live)\/([^/]+)/.exec(path)?.[1];
    if (!id || !/^[\w-]+$/.test(id)) return null;
    if (query.has("t")) query.set("start", String(secondsOf(query.get("t") ?? "")));
    for (const name of ["v", "t", "si"]) query.delete(name);
    return { url: `${VIDEO_ORIGINS.youTube}/embed/${id}?${query}`, service: "YouTube" };
  }

  const [, id, secret] = /^(?:\/video)?\/(\d+)(?:\/(\w+))?\/?$/.exec(pathname) ?? [];
  if (!id || !/^((www|player)\.)?vimeo\.com$/.test(hostname)) return null;
  if (secret) query.set("h", secret);
  query.set("dnt", "1");
  return { url: `${VIDEO_ORIGINS.vimeo}/video/${id}?${query}${hash}`, service: "Vimeo" };
}
