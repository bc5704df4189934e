import type { Export, Redirect } from "../export";
import { fileAt, pageFileAt } from "../file-at";
import { listedRedirects } from "./listed-redirects";
import { refreshPage } from "./refresh-page";

/** Adds a refresh page at each old address. Gives the redirects that Apache should answer itself. */
export function addRedirects({ settings, folder, redirects, warn }: Export): Redirect[] {
  const rules: Redirect[] = [];
  for (const redirect of [...listedRedirects(settings), ...redirects]) {
    const { from, to } = redirect;
    if (from.includes("?")) {
      warn(`The redirect from ${from} works only on Apache, since a file has no query.`);
    } else {
      const file = (/\.html?$/i.test(from) ? fileAt : pageFileAt)(from, settings.basePath);
      // Such as /index.html: that is the page itself now, and a rule for it would loop.
      if (folder.has(file)) continue;
      folder.write(file, refreshPage(to));
    }
    rules.push(redirect);
  }
  return rules;
}
