import type { SectionBuild } from "@labsite/publisher";

type Compiled = Pick<SectionBuild, "record" | "contentHash">;

function partsOf({
  record: { files, ...declared },
  contentHash,
}: Compiled): Record<"browser" | "server" | "rest", string> {
  const hashes = (start: string): string =>
    JSON.stringify(Object.entries(files).filter(([file]) => file.startsWith(start)));
  return {
    browser: hashes("browser/"),
    server: hashes("server"),
    rest: JSON.stringify([declared, contentHash, hashes("assets/")]),
  };
}

/** Hot reload carries a change of browser code. Any other reaches a page only from the server. */
export function needsReload(before: Compiled, after: Compiled): boolean {
  const [was, is] = [partsOf(before), partsOf(after)];
  return was.rest !== is.rest || (was.browser === is.browser && was.server !== is.server);
}
