import { inLanguage } from "labsite/content";
import { publishLibrary } from "./publish-library";

export const member = (given, family, ...aliases) => ({
  name: { hu: `Dr. ${family} ${given}`, en: `Dr. ${given} ${family}` },
  aliases: [`${family}, ${given}`, ...aliases],
  active: true,
});

const image = (file) => ({ src: `/assets/${file}`, widths: [], width: 4, height: 3, alt: "" });

/** What the publisher makes of the fields that a schema leaves pending. */
const finish = (value) =>
  JSON.parse(JSON.stringify(value), (_, node) =>
    node?.$pending === "image" ? image(node.file) : node?.$pending ? (node.source ?? node.url) : node,
  );

/** `yaml` is the value of papers.yaml. Publishes one BibTeX text, or several by file name. */
export async function publish(bib, { members = {}, downloads = [], yaml = null, images = [] } = {}) {
  const files = typeof bib === "string" ? { "a.bib": bib } : bib;
  const [data, faults, pages, resources, entries, keys, referred] = [{}, [], [], [], [], [], []];
  const noting = (level) => (place, cause) => faults.push(`${level} ${place.file}:${place.line} ${cause}`);
  await publishLibrary({
    read: {
      list: async (_, ending) => [...Object.keys(files), ...images].filter((file) => file.endsWith(ending)),
      yaml: async (_, schema) =>
        yaml && { value: finish(schema.parse(yaml)), at: () => ({ file: "papers.yaml", line: 1 }) },
      image: async (file) => image(file),
      text: async (file) => ({ file, text: files[file] }),
      download: async (name) => (downloads.includes(name) ? { bytes: 1 } : null),
    },
    out: {
      data: (name, document) => (data[name] = JSON.parse(JSON.stringify(inLanguage(document, "en")))),
      page: (path) => pages.push(path),
      resource: (path) => resources.push(path),
      provide: (_, key) => keys.push(key),
      refer: (_, id) => referred.push(id),
      search: (entry) => entries.push(inLanguage(entry, "en")),
    },
    report: { error: noting("error"), loss: noting("loss"), warning: noting("warning") },
    lookup: () => new Map(Object.entries(members)),
  });
  return { data, papers: data.papers, faults, pages, resources, entries, keys, referred };
}
