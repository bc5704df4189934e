import type { FrameLink } from "./frame";

/** Leaves out the links to pages that this site does not have. */
export function workingLinks(links: FrameLink[], serves: (path: string) => boolean): FrameLink[] {
  return links.filter(({ to }) => !to.startsWith("/") || serves(to));
}

/** The entry for the page itself, or else for the nearest page above it. Home is above none. */
export function currentEntry(entries: FrameLink[], path: string): FrameLink | undefined {
  return entries
    .filter(({ to }) => to === path || path.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}
