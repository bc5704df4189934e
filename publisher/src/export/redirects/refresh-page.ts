import { escapeMarkup } from "@labsite/shell";

/** A refresh alone would drop the old address's query and anchor. */
const FOLLOW = `const to = new URL(document.links[0].href);
for (const [name, value] of new URLSearchParams(location.search)) to.searchParams.append(name, value);
to.hash ||= location.hash;
location.replace(to);`;

/** What stands for a redirect on a server that can only send files. */
export function refreshPage(to: string): string {
  const href = escapeMarkup(to);
  return `<!DOCTYPE html>
<meta charset="utf-8">
<title>${href}</title>
<link rel="canonical" href="${href}">
<link rel="icon" href="data:,">
<noscript><meta http-equiv="refresh" content="0; url=${href}"></noscript>
<a href="${href}">${href}</a>
<script>${FOLLOW}</script>
`;
}
