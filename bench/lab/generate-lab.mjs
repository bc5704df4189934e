/** Fills a copy of the sample lab with made-up members, courses, pages and papers. */
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { stringify } from "yaml";
import { fiction, personAt, times } from "./fiction.mjs";

export const SAMPLE = path.resolve(import.meta.dirname, "../../content");

/** The totals, the sample's own included. */
export const SIZES = {
  large: { members: 60, courses: 40, pages: 100, papers: 600 },
  ten: { members: 600, courses: 400, pages: 1000, papers: 6000 },
};

const PORTRAIT_PIXELS = 1500;
/** Later members get copies, which are read and hashed but not converted: 600 would take minutes. */
const DISTINCT_PORTRAITS = SIZES.large.members;
const PAPERS_PER_FILE = 200;

export const memberName = (index) => `member${index}`;
export const courseId = (index) => `GENC${String(index).padStart(4, "0")}`;
export const pagePath = (index) => `research/notes/note-${index}`;
export const paperKey = (index) => `paper${index}`;

const inBoth = (make) => ({ hu: make("hu"), en: make("en") });

function member(index, courses) {
  const { phrase, paragraph, below } = fiction(`member ${index}`);
  const { family, given } = personAt(index);
  return stringify({
    family_name: family,
    given_name: given,
    role: inBoth((lang) => phrase(lang, 2)),
    portrait: `${memberName(index)}.jpg`,
    email: `${memberName(index)}@example.org`,
    office: `I.${100 + index}`,
    bio: inBoth((lang) => paragraph(lang, 5)),
    courses: [courseId(below(courses))],
  });
}

/** Enlarged noise on a gradient: it has detail to compress, as a photograph does. */
function portrait(index) {
  const { below } = fiction(`portrait ${index}`);
  const side = 100;
  const tint = times(3, () => below(100));
  const pixels = Uint8Array.from({ length: side * side * 3 }, (_, at) => tint[at % 3] + at / 300 + below(50));
  return sharp(pixels, { raw: { width: side, height: side, channels: 3 } })
    .resize(PORTRAIT_PIXELS, PORTRAIT_PIXELS, { kernel: "cubic" })
    .jpeg({ quality: 85 });
}

function course(index, members) {
  const { phrase, paragraph, below, pick } = fiction(`course ${index}`);
  const lecturers = times(2, () => memberName(below(members)));
  const monday = (week) => new Date(Date.UTC(2027, 1, 8 + 7 * week)).toISOString().slice(0, 10);
  return stringify({
    name: inBoth((lang) => phrase(lang, 3)),
    type: pick(["bsc", "msc", "elective"]),
    semester: "spring",
    description: inBoth((lang) => paragraph(lang, 1)),
    goal: inBoth((lang) => paragraph(lang, 4)),
    schedule: { lecture: { time: "Monday 10:15-12:00", place: "I.E007" } },
    timetable: times(14, (week) => ({
      date: monday(week),
      topic: inBoth((lang) => phrase(lang, 4)),
      lecturer: pick(lecturers),
    })),
    homeworks: [{ name: inBoth((lang) => phrase(lang, 2)), deadlines: `${monday(6)} 23:59` }],
    exams: [{ type: inBoth((lang) => phrase(lang, 2)), date: `${monday(16)} 09:00-10:30` }],
  });
}

/** About 400 words, with front matter, headings and a list. */
export function markdownPage(index, lang) {
  const { phrase, paragraph } = fiction(`page ${index} ${lang}`);
  const parts = times(3, () => `## ${phrase(lang, 3)}\n\n${paragraph(lang, 5)}\n\n${paragraph(lang, 5)}`);
  const list = times(4, () => `- **${phrase(lang, 2)}**: ${phrase(lang, 6)}`).join("\n");
  return `---\ntitle: ${phrase(lang, 4)} ${index}\n---\n\n${[...parts, list].join("\n\n")}\n`;
}

function paper(index, members) {
  const { phrase, paragraph, below } = fiction(`paper ${index}`);
  // The first paper is the same at every size, so that its page can be compared between them.
  const ours = times(2, (place) => (index === 0 ? place : below(members)));
  const authors = [...new Set(ours), 600 + below(400)].map(personAt);
  return `@article{${paperKey(index)},
  author = {${authors.map(({ family, given }) => `${family}, ${given}`).join(" and ")}},
  title = {${phrase("en", 8)}},
  journal = {Journal of ${fiction(`journal ${below(30)}`).phrase("en", 3)}},
  volume = {${1 + below(40)}},
  pages = {${1 + below(50)}--${60 + below(50)}},
  year = {${2007 + below(20)}},
  abstract = {${paragraph("en", 5)}},
}
`;
}

function countIn(sample) {
  const files = readdirSync(sample, { recursive: true }).map((file) => file.replaceAll(path.sep, "/"));
  const matching = (pattern) => files.filter((file) => pattern.test(file));
  const entriesIn = (file) =>
    readFileSync(path.join(sample, file), "utf8").match(/^@(?!string|comment|preamble)/gim).length;
  return {
    members: matching(/^people\/members\/.*\.yaml$/).length,
    courses: matching(/^education\/courses\/.*\.yaml$/).length,
    pages: matching(/\/pages\/.*\.en\.md$/).length,
    papers: matching(/^publications\/.*\.bib$/).reduce((sum, file) => sum + entriesIn(file), 0),
  };
}

/** Writes the content folder, and returns how many of each kind it added to the sample's. */
export async function generateLab(content, totals, sample = SAMPLE) {
  const added = Object.fromEntries(
    Object.entries(countIn(sample)).map(([kind, count]) => [kind, Math.max(0, (totals[kind] ?? 0) - count)]),
  );
  function write(file, text) {
    mkdirSync(path.dirname(path.join(content, file)), { recursive: true });
    writeFileSync(path.join(content, file), text);
  }

  const portraitFile = (index) => path.join(content, `people/members/${memberName(index)}.jpg`);
  cpSync(sample, content, { recursive: true });
  for (let index = 0; index < added.members; index++) {
    write(`people/members/${memberName(index)}.yaml`, member(index, added.courses));
    if (index < DISTINCT_PORTRAITS) await portrait(index).toFile(portraitFile(index));
    else copyFileSync(portraitFile(index % DISTINCT_PORTRAITS), portraitFile(index));
  }
  for (let index = 0; index < added.courses; index++)
    write(`education/courses/${courseId(index)}.yaml`, course(index, added.members));
  for (let index = 0; index < added.pages; index++) {
    for (const lang of ["hu", "en"])
      write(`research/pages/${pagePath(index)}.${lang}.md`, markdownPage(index, lang));
  }
  const papers = times(added.papers, (index) => paper(index, added.members));
  for (let file = 0; papers.length > 0; file++)
    write(`publications/generated-${file}.bib`, papers.splice(0, PAPERS_PER_FILE).join("\n"));
  return added;
}
