import { absoluteUrl, hrefFor, type Site } from "labsite/section";

/**
 * Another backend's photo, unless the page's policy would block it. The site's own API only names the
 * portrait that the release already has, in more sizes.
 */
export function outsidePhoto(site: Site, url: string | undefined): string | undefined {
  if (!site.outsideApi || !url) return undefined;
  const origins = [site.origin, ...(site.imageOrigins ?? [])];
  const isAllowed = origins.some((origin) => absoluteUrl(site, url).startsWith(`${origin}/`));
  return isAllowed ? hrefFor(site, url) : undefined;
}
