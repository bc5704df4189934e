import type { Html } from "../section/language";

const MAIL_LINK = /<a [^>]*?href="mailto:([^"?]*)[^>]*>(.*?)<\/a>/gis;
/** A tag is matched to be passed over. The look-behind spares `@name@host` and URLs that hold an `@`. */
const TAG_OR_ADDRESS = /<[^>]*>|(?<![\p{L}\p{N}_.+/@-])([\p{L}\p{N}_.+-]+)@(?=[\p{L}\p{N}-]+\.\p{L})/gu;

/** Writes each e-mail address in sanitised HTML with `(at)`. A `mailto:` link becomes its text and address. */
export function hideAddresses(html: Html): Html {
  return html
    .replace(MAIL_LINK, (_link, written: string, text: string) => {
      const address = written.replace(/%40/g, "@");
      return text.includes(address) ? text : `${text} (${address})`;
    })
    .replace(TAG_OR_ADDRESS, (tag, user?: string) => (user ? `${user} (at) ` : tag));
}

/** One address, written with `@`, `(at)` or `[at]`, as `name (at) host`. */
export function hideAddress(address: string): string {
  return address
    .replace(/^mailto:/i, "")
    .split(/@|[([]at[)\]]/i)
    .map((part) => part.trim())
    .join(" (at) ");
}
