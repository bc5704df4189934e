import { field, z } from "labsite/content";

const PREFIX = /^(?:(?:https?:\/\/)?(?:www\.)?orcid\.org\/(?:my-orcid\?orcid=)?|orcid(?: id)?:?)/i;

/** ISO 7064 MOD 11-2, over the first 15 digits. */
function checkCharacter(id: string): string {
  const total = [...id.slice(0, 15)].reduce((sum, digit) => (sum + Number(digit)) * 2, 0);
  return "0123456789X".charAt((12 - (total % 11)) % 11);
}

/** An ORCID iD, bare or as a URL, given back as `0000-0002-1825-0097`. */
export function orcidId(): z.ZodType<string> {
  return field.text().transform((written, context) => {
    const id = written
      .replace(PREFIX, "")
      .replace(/[/?#].*|[\s\p{Pd}.]/gu, "")
      .toUpperCase();
    const isWhole = /^\d{15}[\dX]$/.test(id);
    if (isWhole && id.endsWith(checkCharacter(id))) return id.replace(/.{4}(?!$)/g, "$&-");
    context.addIssue({
      code: "custom",
      message: `"${written}" is not an ORCID iD: ${isWhole ? "its checksum fails, so a digit is mistyped" : "an iD has 16 digits"}`,
      params: { remedy: "Copy it from the member's page on orcid.org, as in 0000-0002-1825-0097." },
    });
    return z.NEVER;
  });
}
