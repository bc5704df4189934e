import type { ConferenceReply, StudentProjectsReply } from "labsite/section";
import { z } from "zod";
import { html, list, mainList, optional, text, url } from "./loose";

const topic = { name: text, tags: list(text), description: optional(html) };

export const studentProjectsSchema: z.ZodType<StudentProjectsReply> = z.object({
  projects: mainList(
    z.object({
      ...topic,
      group_size: optional(text),
      contact: list(z.object({ name: text, organization: optional(text), url })),
    }),
  ),
});

export const conferenceSchema: z.ZodType<ConferenceReply> = z.object({
  description: optional(html),
  topics: mainList(
    z.object({ ...topic, code: optional(text), references: list(z.object({ title: text, url })) }),
  ),
});
