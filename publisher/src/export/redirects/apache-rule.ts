import { unescape as decodeUrl } from "node:querystring";
import type { Redirect } from "../export";

/** What Apache would read as syntax in a target, however it is quoted. */
const UNQUOTABLE = /["\\$\p{Cc}]/u;

/** A pattern that matches only this text, and has nothing that Apache's configuration gives a meaning. */
export function literal(text: string): string {
  return text.replace(/[^\w/~=&-]/gu, (character) =>
    character === "." ? "\\." : Buffer.from(character).toString("hex").replace(/../g, "\\x$&"),
  );
}

/** No lines for a target that cannot be written safely; its refresh page then does the work. */
export function apacheRule({ from, to }: Redirect): string[] {
  // Apache matches the decoded path, and encodes the target's path itself.
  const target = to.replace(/^[^?#]*/, (path) => decodeUrl(path));
  if (UNQUOTABLE.test(target) || /^[^?#]*%(2f|3f|23)/i.test(to)) return [];
  const { pathname, search } = new URL(from, "http://site");
  const pattern = `^${literal(decodeUrl(pathname).replace(/\/+$/, ""))}/?$`;
  const rule = `RedirectMatch 301 "${pattern}" "${target}"`;

  // Apache appends the request's query to a target that has none, which could loop, or spoil an anchor.
  const dropQueryIf = (condition: string): string[] => [
    `<If "${condition}">`,
    `  RedirectMatch 301 "${pattern}" "${target.replace(/^[^?#]*(?=#|$)/, "$&?")}"`,
    "</If>",
  ];
  if (search) return dropQueryIf(`%{QUERY_STRING} =~ m#^${literal(search.slice(1))}$#`);
  return /^[^?]*#/.test(target) ? [rule, ...dropQueryIf("-n %{QUERY_STRING}")] : [rule];
}
