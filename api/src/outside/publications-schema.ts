import type { PublicationsReply } from "labsite/section";
import { z } from "zod";
import { ifReadable, integer, list, mainList, optional, text } from "./loose";

const count = integer.pipe(z.number().min(0));

const publication = z.object({
  id: text,
  title: text,
  year: ifReadable(integer),
  author: list(z.object({ nev: text, username: optional(text) })),
  publication_detailes: optional(text),
  bibtext: optional(text),
  abstract: optional(text),
  keywords: list(text).transform((keywords) => keywords.join(", ") || undefined),
  fajlnev: ifReadable(text.refine((name) => !name.split("/").includes(".."))),
});

export const publicationsSchema: z.ZodType<PublicationsReply> = z.object({
  number_of_publications: count,
  publications_per_page: count,
  years: list(ifReadable(integer)).transform((years) => [
    ...new Set(years.filter((year) => year !== undefined)),
  ]),
  publications: mainList(publication),
});
