import { field, z } from "labsite/content";
import { tidyName } from "./person-name";
import { webPage } from "./web-page";

/** `members/{user name}.yaml`. */
export const memberSchema = z
  .strictObject({
    prefix: field.text().default(""),
    family_name: field.text(),
    given_name: field.text().default(""),
    given_name_first: field.flag().default(false),
    aliases: field.list(field.text()),

    role: field.phrase().optional(),
    position: field.integer().optional(),
    active: field.flag().default(true),
    now: field.phrase().optional(),
    portrait: field.decorativeImage().optional(),

    email: field.email().optional(),
    office: field.text().optional(),
    phone: field.text().optional(),
    web: webPage().optional(),

    bio: field.markdown().optional(),
    courses: field.list(field.text()),
    proposals: field.list(z.strictObject({ name: field.phrase(), description: field.markdown().optional() })),
    show_publications: field.flag().default(true),
  })
  .transform(({ prefix, family_name: family, given_name: given, given_name_first: givenFirst, ...rest }) => ({
    ...rest,
    name: tidyName({ prefix, family, given, givenFirst }),
  }));

export type MemberFile = z.output<typeof memberSchema>;
