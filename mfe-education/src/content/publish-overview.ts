import { inLanguage, siteLanguages, translated, type PublishContext } from "labsite/content";
import { labGroups, type LabGroups } from "./groups-of";
import { overviewSchema, type OverviewFile } from "./overview-schema";
import { COURSE, SEMESTER } from "./records";

/** Gives the lab's types and semesters, or null if the file that may define them is faulty. */
export async function publishOverview({ read, out }: PublishContext): Promise<LabGroups | null> {
  const file = await read.yaml("education", overviewSchema);
  const written: OverviewFile = file?.value ?? { past_courses: [], types: [], semesters: [] };
  const { types, semesters, ...overview } = written;
  file?.value.specialization?.courses.forEach((id, index) =>
    out.refer(COURSE, id, file.at("specialization", "courses", index)),
  );

  const groups = labGroups({ types, semesters });
  groups.semesters.forEach(({ months }, index) => {
    const place = file?.at("semesters", index) ?? { file: "education/education.yaml", line: 1 };
    out.provide(SEMESTER, String(index + 1), { months }, place);
  });
  // In every language, since a course's page may be in another than its URL's.
  out.data("groups", Object.fromEntries(siteLanguages().map((lang) => [lang, inLanguage(groups, lang)])));

  out.data("overview", overview);
  out.page("/education");
  out.search({
    group: translated("search.pages"),
    path: "/education",
    title: translated("overview.title"),
    detail: overview.lead,
    keywords: [overview],
  });
  const isFaulty = !file && (await read.list(".", "yaml")).includes("education");
  return isFaulty ? null : groups;
}
