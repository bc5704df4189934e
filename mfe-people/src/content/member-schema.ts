import { field, z } from "labsite/content";
import { orcidId } from "./orcid-id";
import { webPage } from "./web-page";
import { yearOrDate } from "./year-or-date";

/** `members/{user name}.yaml`. */
export const memberSchema = z
  .strictObject({
    prefix: field.phrase().optional(),
    family_name: field.phrase(),
    given_name: field.phrase().optional(),
    given_name_first: field.flag().default(false),
    aliases: field.list(field.text()),

    role: field.phrase().optional(),
    position: field.integer().optional(),
    active: field.flag().default(true),
    joined: yearOrDate().optional(),
    left: yearOrDate().optional(),
    now: field.phrase().optional(),
    portrait: field.decorativeImage({ preview: true }).optional(),

    email: field.email().optional(),
    office: field.text().optional(),
    phone: field.text().optional(),
    web: webPage().optional(),
    orcid: orcidId().optional(),

    bio: field.markdown().optional(),
    courses: field.list(field.text()),
    proposals: field.list(z.strictObject({ name: field.phrase(), description: field.markdown().optional() })),
    show_publications: field.flag().default(true),
  })
  .superRefine(({ joined, left }, context) => {
    if (!joined || !left || left >= joined.slice(0, left.length)) return;
    context.addIssue({
      code: "custom",
      path: ["left"],
      message: `left (${left}) is before joined (${joined})`,
      params: { remedy: "Correct one of them. For a member who came back, delete left." },
    });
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
    name: { prefix, family, given, givenFirst },
  }));

export type MemberFile = z.output<typeof memberSchema>;
