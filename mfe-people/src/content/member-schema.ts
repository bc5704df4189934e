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
    portrait: field.decorativeImage({ preview: true }).optional(),

    email: field.email().optional(),
    office: field.text().optional(),
    phone: field.text().optional(),
    web: webPage().optional(),

    bio: field.markdown().optional(),
    courses: field.list(field.text()),
    proposals: field.list(z.strictObject({ name: field.phrase(), description: field.markdown().optional() })),
    show_publications: field.flag().default(true),
  })
  .meta({
    otherNames: {
      family_name: ["last_name", "surname", "name"],
      given_name: ["first_name", "name"],
      role: ["job_title"],
      position: ["order", "weight", "importance"],
      active: ["alumni", "alumnus"],
      portrait: ["photo", "image", "avatar", "picture", "img"],
      email: ["mail"],
      office: ["room"],
      phone: ["telephone", "tel"],
      web: ["website", "home_page", "url", "links", "social"],
      bio: ["about", "biography", "description"],
    },
  })
  .transform(({ prefix, family_name: family, given_name: given, given_name_first: givenFirst, ...rest }) => ({
    ...rest,
    name: tidyName({ prefix, family, given, givenFirst }),
  }));

export type MemberFile = z.output<typeof memberSchema>;
