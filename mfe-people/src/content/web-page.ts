import { field, z } from "labsite/content";

/** Narrower than `field.link()`, whose `mailto:` would publish an address with its `@`. */
export function webPage(): z.ZodType<string> {
  return field
    .text()
    .pipe(z.url({ protocol: /^https?$/, error: "Expected a web address that starts with https://" }));
}
