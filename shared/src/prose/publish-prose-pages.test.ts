import { inLanguage } from "../content/localized";
import { blocksSchema } from "./blocks-schema";
import { fileSize } from "./publish-blocks";
import { publishProsePages } from "./publish-prose-pages";

const TITLE = '<h2 id="t">Title</h2>\n';
const FACTS = { facts: [{ label: "Rooms", value: "4" }] };
const block = (kind) => ({ ...blocksSchema.parse({ any: { courses: "X" } }).any, courses: [], ...kind });

/** Publishes one page whose single file serves both languages. */
async function publish(html, { name = "a/b", front = {}, lang = null, blocks = undefined } = {}) {
  const page = `pages/${name}`;
  const file = {
    value: front,
    lang,
    html,
    at: () => ({ file: "page.md", line: 1 }),
    find: (text) => ({
      file: "page.md",
      line: html.split("\n").findIndex((line) => line.includes(text)) + 1,
    }),
  };
  const yaml = blocks && {
    value: Object.fromEntries(Object.entries(blocks).map(([key, kind]) => [key, block(kind)])),
    at: (key) => ({ file: "page.yaml", line: Object.keys(blocks).indexOf(key) + 1 }),
  };
  const faults = [];
  const note = (level) => (place, cause) => faults.push(`${level} ${place.file}:${place.line} ${cause}`);
  const out = { route: jest.fn(), page: jest.fn(), search: jest.fn(), refer: jest.fn() };
  await publishProsePages({
    read: {
      list: async (_, kind) => (kind === "markdown" || yaml ? [page] : []),
      markdown: async () => ({ hu: file, en: file }),
      yaml: async () => yaml ?? null,
      download: async () => ({ bytes: 1_500_000 }),
    },
    out,
    report: { error: note("error"), warning: note("warning") },
  });
  return { ...inLanguage(out.route.mock.calls[0]?.[0].page.$localized, "en"), out, faults };
}

test("a file with only a heading and text is a page, with a description and a search entry", async () => {
  const { en, out, faults } = await publish(`${TITLE}<p>Q&amp;A <em>here</em>.</p>`, { name: "a/nyílt-nap" });
  expect(en).toMatchObject({ title: "Title", description: "Q&A here." });
  expect(en.pieces).toEqual([{ kind: "text", html: "\n<p>Q&amp;A <em>here</em>.</p>" }]);
  expect(out.page).toHaveBeenCalledWith("/a/ny%C3%ADlt-nap");
  expect(inLanguage(out.search.mock.calls[0][0], "hu")).toMatchObject({ group: "Oldalak", title: "Title" });
  expect(faults).toEqual([]);
});

test.each([
  ["Title", 0],
  ["Other", 1],
])("with the title %s in front matter, the heading Title stays %i times", async (title, times) => {
  const { en } = await publish(TITLE, { front: { title } });
  expect(en.title).toBe(title);
  expect(en.pieces).toHaveLength(times);
});

test("a page with no title is refused", async () => {
  const { faults, out } = await publish("<p>Text</p>");
  expect(faults).toEqual(["error page.md:1 The page has no title"]);
  expect(out.route).not.toHaveBeenCalled();
});

test.each([":id", "*", "open day", "en/about", "v1/data", "publications/files/x"])(
  "a file named %s gets no route",
  async (name) => {
    const { faults, out } = await publish(TITLE, { name });
    expect(faults).toEqual([expect.stringContaining(`"/${name}"`)]);
    expect(out.route).not.toHaveBeenCalled();
  },
);

test("blocks and tables take their places between the text", async () => {
  const html = `${TITLE}<p>::a\n::b</p><h3>Fees</h3><table></table><p>::a and more <em>text</em></p>`;
  const { en, faults } = await publish(html, { blocks: { a: FACTS, b: { courses: ["C1"] } } });
  expect(en.pieces.map(({ kind }) => kind)).toEqual(["facts", "courses", "text", "table", "text"]);
  expect(en.pieces[3].label).toBe("Fees");
  expect(faults).toEqual([]);
});

test("an unknown block and an unused one are each reported once, with their lines", async () => {
  const { faults } = await publish(`${TITLE}<p>::a</p>\n<p>::typo</p>`, { blocks: { a: FACTS, b: FACTS } });
  expect(faults).toEqual([
    'error page.md:3 There is no block named "typo"',
    'warning page.yaml:2 The block "b" is not shown in page.md',
  ]);
});

test("a download shows its type and its size, written as each language does", async () => {
  const downloads = [{ file: { name: "data/set.zip", link: "/publications/files/data/set.zip" } }];
  const { hu, en } = await publish(`${TITLE}<p>::a</p>`, { blocks: { a: { downloads } } });
  expect(hu.pieces[0].items[0]).toMatchObject({ title: "set.zip", detail: "ZIP · 1,5 MB" });
  expect(en.pieces[0].items[0].detail).toBe("ZIP · 1.5 MB");
});

test.each([
  [0, "0 B"],
  [999, "999 B"],
  [1000, "1 kB"],
  [999_999, "1 MB"],
  [2_147_483_648, "2.2 GB"],
])("%i bytes read as %s", (bytes, text) => {
  expect(fileSize(bytes, "en")).toBe(text);
});

test.each([
  [2, 0],
  [3, 3],
])("a page of %i parts lists %i of them", async (parts, listed) => {
  const { en } = await publish(TITLE + '<h2 id="p">Part</h2>'.repeat(parts));
  expect(en.outline).toHaveLength(listed);
});

test("an untranslated page names its language only on the other language's site", async () => {
  const { hu, en } = await publish(TITLE, { lang: "hu" });
  expect([hu.lang, en.lang]).toEqual([undefined, "hu"]);
});

test.each([{}, { ...FACTS, courses: "C1" }])("a block with no kind or two is refused: %j", (written) => {
  expect(blocksSchema.safeParse({ a: written }).error.issues[0].message).toBe(
    "A block holds exactly one kind",
  );
});
