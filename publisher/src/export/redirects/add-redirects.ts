import { unescape as decodeUrl } from "node:querystring";
import type { Export, Redirect } from "../export";
import { fileAt, pageFileAt } from "../file-at";
import { listedRedirects } from "./listed-redirects";
import { refreshPage } from "./refresh-page";

/** Adds a refresh page at each old address. Gives the redirects that Apache should answer itself. */
export function addRedirects({ settings, folder, redirects, warn }: Export): Redirect[] {
  const rules: Redirect[] = [];
  /** A page's address ends in a slash here, and the host would answer any other with a second redirect. */
  const direct = (to: string): string =>
    to.replace(/^\/(?!\/)[^?#]*[^/?#](?=$|[?#])/, (path) =>
      folder.has(`${decodeUrl(path.slice(settings.basePath.length + 1))}/index.html`) ? `${path}/` : path,
    );
  // Workers finish in any order.
  const answered = redirects.toSorted((a, b) => (a.from < b.from ? -1 : 1));
  for (const redirect of [...listedRedirects(settings), ...answered]) {
    const { from } = redirect;
    const to = direct(redirect.to);
    if (from.includes("?")) {
      warn(`The redirect from ${from} works only on Apache, since a file has no query.`);
    } else {
      const file = (/\.html?$/i.test(from) ? fileAt : pageFileAt)(from, settings.basePath);
      // Such as /index.html: that is the page itself now, and a rule for it would loop.
      if (folder.has(file)) continue;
      folder.write(file, refreshPage(to));
    }
    rules.push({ from, to });
  }
  return rules;
}
