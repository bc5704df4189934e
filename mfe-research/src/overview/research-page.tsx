import { Link, Notice, Page, PageHeader, PagePart, RichText, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Areas } from "./areas";
import { Projects } from "./projects";
import { Prototypes } from "./prototypes";
import type { Research } from "./research";

export function ResearchPage({ data }: { data: Research }): ReactNode {
  const { t } = useTranslation();
  const { lead, areas, visibility, projects, pastProjects, prototypes } = data;
  const parts = Object.entries({
    areas: areas.length > 0 && <Areas areas={areas} />,
    visibility: visibility && <RichText html={visibility} />,
    projects: projects.length > 0 && <Projects projects={projects} open />,
    "past-projects": pastProjects.length > 0 && <Projects projects={pastProjects} />,
    prototypes: prototypes.length > 0 && <Prototypes prototypes={prototypes} />,
  }).filter(([, body]) => body);

  return (
    <Page>
      <PageHeader title={t("title")} lead={lead && <Text value={lead} />}>
        {parts.length > 1 &&
          parts.map(([id]) => (
            <Link key={id} to={`#${id}`} look="chip">
              {t(`parts.${id}`)}
            </Link>
          ))}
      </PageHeader>
      {parts.length === 0 && !lead && <Notice>{t("empty")}</Notice>}
      {parts.map(([id, body]) => (
        <PagePart key={id} id={id} title={t(`parts.${id}`)}>
          {body}
        </PagePart>
      ))}
    </Page>
  );
}
