import {
  inLanguage,
  localized,
  plainText,
  translated,
  type Html,
  type Localized,
  type PublishContext,
} from "labsite/content";
import { projectAnchors } from "./project-anchors";
import { researchSchema } from "./research-schema";

export async function publishResearch({ read, out }: PublishContext): Promise<void> {
  const written = await read.yaml("research", researchSchema);
  const { projects, past_projects: past, ...rest } = written?.value ?? researchSchema.parse({});
  const anchorFor = projectAnchors();
  const withAnchor = (project: (typeof projects)[number]): typeof project & { anchor: string } => ({
    ...project,
    anchor: anchorFor(plainText(inLanguage(project.title, "en"))),
  });
  const research = { ...rest, projects: projects.map(withAnchor), pastProjects: past.map(withAnchor) };
  out.data("research", research);
  out.page("/research");

  const group = translated("title");
  const asText = (html: Localized<Html>): Localized<string> =>
    localized((lang) => plainText(inLanguage(html, lang)));

  out.search({
    group,
    path: "/research",
    title: group,
    detail: research.lead,
    keywords: research.visibility && [research.visibility],
  });
  for (const part of ["areas", "prototypes"] as const)
    for (const { title, text } of research[part])
      out.search({ group, path: `/research#${part}`, title, keywords: text && [text] });
  for (const { anchor, title, period, funder, description } of [
    ...research.projects,
    ...research.pastProjects,
  ])
    out.search({
      group,
      path: `/research#${anchor}`,
      title: asText(title),
      detail: period,
      keywords: [funder, description].filter((text) => text !== undefined),
    });
}
