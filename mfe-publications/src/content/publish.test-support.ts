import { inLanguage } from "labsite/content";
import { publishLibrary } from "./publish-library";

export const member = (given, family, ...aliases) => ({
  name: { hu: `Dr. ${family} ${given}`, en: `Dr. ${given} ${family}` },
  aliases: [`${family}, ${given}`, ...aliases],
  active: true,
});

/** Publishes one BibTeX text, or several by file name. */
export async function publish(bib, { members = {}, downloads = [] } = {}) {
  const files = typeof bib === "string" ? { "a.bib": bib } : bib;
  const [data, faults, pages, resources, entries] = [{}, [], [], [], []];
  const noting = (level) => (place, cause) => faults.push(`${level} ${place.file}:${place.line} ${cause}`);
  await publishLibrary({
    read: {
      list: async () => Object.keys(files),
      text: async (file) => ({ file, text: files[file] }),
      download: async (name) => (downloads.includes(name) ? { bytes: 1 } : null),
    },
    out: {
      data: (name, document) => (data[name] = JSON.parse(JSON.stringify(inLanguage(document, "en")))),
      page: (path) => pages.push(path),
      resource: (path) => resources.push(path),
      search: (entry) => entries.push(inLanguage(entry, "en")),
    },
    report: { error: noting("error"), loss: noting("loss"), warning: noting("warning") },
    lookup: () => new Map(Object.entries(members)),
  });
  return { data, papers: data.papers, faults, pages, resources, entries };
}
