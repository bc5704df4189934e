import { hideAddress, hideAddresses } from "labsite/content";
import type { MemberReply } from "labsite/section";
import { z } from "zod";
import { flag, html, ifReadable, integer, list, optional, text, url, withDefault } from "./loose";

const email = text.transform(hideAddress);
const prose = html.transform(hideAddresses);

export const memberSchema: z.ZodType<MemberReply> = z
  .object({
    userName: text,
    name: text,
    title: optional(text),
    email: optional(email),
    image: url,
    office: optional(text),
    room: optional(text),
    tel: optional(text),
    web: url,
    activeMember: withDefault(flag, true),
    showPublications: withDefault(flag, false),
    displayPostion: ifReadable(integer),
    short_bio: optional(prose),
    course_ids: list(text),
    student_projects: list(z.object({ name: text, description: optional(prose) })),
  })
  .transform(({ room, office, ...member }) => ({ ...member, office: office ?? room, courses: [] as [] }));
