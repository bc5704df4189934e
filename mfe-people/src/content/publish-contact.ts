import { inLanguage, localized, plain, siteLanguages, translated } from "labsite/content";
import type { Language, Localized, Phrase, PublishContext } from "labsite/content";
import type { Contact, Unit } from "../contact/contact";
import { contactSchema, type ContactFile } from "./contact-schema";
import { withoutAddresses } from "./without-addresses";
import { MEMBER } from "./records";

export async function publishContact({ read, out }: PublishContext): Promise<void> {
  const file = await read.yaml("contact", contactSchema);
  const written = { ...file?.value, directions: withoutAddresses(file?.value.directions) };
  if (file && written.head) out.refer(MEMBER, written.head, file.at("head"), { mustBeActive: true });

  out.data(
    "contact",
    localized((lang) => contactIn(written, lang)),
  );
  out.page("/contact");
  out.search({
    group: translated("search.pages"),
    path: "/contact",
    title: translated("contact.title"),
    detail: written.street_address,
    keywords: [translated("contact.description"), written.phone, written.fax, written],
  });
}

function contactIn(written: ContactFile, lang: Language): Contact {
  const { lab, department, university, postal_address, street_address, map_link, ...rest } = written;
  return {
    ...inLanguage({ ...rest, postalAddress: postal_address, streetAddress: street_address }, lang),
    mapLink: map_link,
    units: [lab, department, university].flatMap((names) => (names ? unitIn(names, lang) : [])),
  };
}

function unitIn(names: Localized<Phrase>, lang: Language): Unit {
  const other = siteLanguages().find((each) => each !== lang) ?? lang;
  const name = inLanguage(names, lang);
  const text = plain(inLanguage(names, other));
  return text === plain(name) ? { name } : { name, translation: { text, lang: other } };
}
