import { member, publish } from "../publish.test-support";
import { papersSchema } from "./papers-schema";

const entry = (key, fields = "") =>
  `@article{${key}, ${fields}, author = {Ferro, Ilaria}, title = {Locks}, journal = {Keys}, date = {2020-05}}\n`;
const withPapers = (bib, papers, options = {}) => publish(bib, { ...options, yaml: { papers } });

test("a paper is named by its key in any case, a former key, or its DOI in any spelling", async () => {
  const { papers, faults } = await withPapers(
    entry("Aa", "doi = {10.5555/X}, ids = {old}"),
    {
      aa: { award: "Best Paper", tags: "locks", image: "a.png" },
      old: { selected: "yes", badge: "KEYS" },
      "https://doi.org/10.5555/x": {
        award: "Outranked",
        links: {
          code: "https://example.org/c",
          slides: "s 1.pdf",
          "Press kit": "/press",
          data: "javascript:go()",
        },
      },
      nothing: { hide: "yes" },
    },
    { downloads: ["s 1.pdf"] },
  );
  expect(papers).toMatchObject([
    {
      award: "Best Paper",
      tags: ["locks"],
      image: { src: "/assets/a.png" },
      selected: true,
      badge: "KEYS",
      links: [
        { name: "code", url: "https://example.org/c" },
        { name: "slides", url: "/publications/files/s%201.pdf" },
        { name: "Press kit", url: "/press" },
      ],
    },
  ]);
  expect(faults).toEqual([
    expect.stringContaining('No paper has the key or DOI "nothing"'),
    expect.stringContaining('"javascript:go()" is left out'),
  ]);
});

test("corrections reach the paper and the BibTeX that visitors copy", async () => {
  const { papers } = await withPapers(entry("a", "note = {Draft}"), {
    a: {
      year: "2021",
      entry_type: "inproceedings",
      venue: "Locks & Keys",
      author: ["Brix, Odo", "Ada Quill"],
      remove: "note",
    },
  });
  expect(papers).toMatchObject([{ kind: "conference", year: 2021, month: 5, venue: "Locks & Keys" }]);
  expect(papers[0].bibtex).toMatch(
    /^@inproceedings.*Brix, Odo and Ada Quill.*booktitle = \{Locks \\& Keys\}.*\{2021\}/s,
  );
  expect(papers[0].bibtex).not.toMatch(/2020|Draft|journal/);
});

test.each([{ titel: "T" }, { title: "Open {brace" }, { title: "a} {b" }, { year: "20" }, { remove: "nope" }])(
  "%j is refused",
  (settings) => expect(papersSchema.safeParse({ papers: { a: settings } }).success).toBe(false),
);

test("a hidden paper has no address or record, and its synced twin does not bring it back", async () => {
  const result = await withPapers({ "a.bib": entry("a"), "orcid.bib": entry("b") }, { a: { hide: "yes" } });
  expect([result.papers, result.keys, result.pages]).toEqual([[], [], ["/publications"]]);
});

test("what is said of a merged entry holds for the paper, but a preprint's correction or hiding does not", async () => {
  const bib = entry("a") + entry("b") + entry("c", "journal = {bioRxiv}, doi = {10.1101/1}");
  const { papers } = await withPapers(bib, {
    b: { volume: "7", selected: "yes" },
    c: { year: "2019", hide: "yes" },
  });
  expect(papers).toMatchObject([{ id: "a", volume: "7", selected: true, year: 2020 }]);
  expect(papers[0].links).toBeUndefined();
});

test("what is said under a preprint's DOI passes to the article that a sync puts in its place", async () => {
  const { papers, faults } = await withPapers(
    { "orcid.bib": entry("a", "doi = {10.5555/a}, preprint = {10.1101/1 10.48550/arxiv.1901.00001}") },
    {
      "10.1101/1": { selected: "yes", year: "2019", award: "Outranked" },
      "arXiv:1901.00001": { tags: "locks" },
      "10.5555/a": { award: "Best Paper" },
    },
  );
  expect([papers, faults]).toMatchObject([
    [{ selected: true, tags: ["locks"], award: "Best Paper", year: 2020 }],
    [],
  ]);
});

test("a distinct paper is never merged, and nothing is said", async () => {
  const { papers, faults } = await withPapers(entry("a") + entry("b"), { b: { distinct: "yes" } });
  expect([papers.length, faults]).toEqual([2, []]);
});

test.each([
  ["M O Quill", { not_members: "marten" }, undefined, []],
  ["M. Quill", { members: "mira" }, "mira", ["mira"]],
  ["M. Quill", { not_members: "mira" }, "marten", ["marten"]],
  ["Bob Dovrin", { members: "yan" }, "yan", ["yan"]],
  ["{The Lock Consortium}", { members: "yan" }, undefined, ["yan"]],
])("the author %s with %j links to %s", async (author, settings, userName, listedFor) => {
  const members = {
    marten: member("Marten", "Quill"),
    yan: member("Yan", "Dovrin"),
    ...(author === "M. Quill" && { mira: member("Mira", "Quill") }),
  };
  const { papers, data, faults, referred } = await withPapers(
    entry("a", `author = {${author}}`),
    { a: settings },
    { members },
  );
  expect([papers[0].authors[0].userName, faults, referred]).toEqual([userName, [], Object.values(settings)]);
  expect(data.overview.members.filter(({ count }) => count).map((each) => each.userName)).toEqual(listedFor);
});

describe("al-folio's fields", () => {
  const bib = entry(
    "a",
    `abbr = {KEYS}, arxiv = {1901.00001}, award = {The **best** [paper](https://example.org)}, selected = {true},
     code = {https://example.org/a\\_b}, slides = {talk.pdf}, preview = {wave.gif}, annotation = {weak}`,
  );
  const files = { downloads: ["talk.pdf"], images: ["publication_preview/wave.gif"] };

  test("stay private, and the setting is suggested until the lab has chosen", async () => {
    const { data, faults } = await publish(bib, files);
    expect(JSON.stringify(data)).not.toMatch(/KEYS|1901|best|example.org|talk|wave|selected/);
    expect(faults).toEqual([expect.stringContaining("al-folio's fields (abbr, arxiv, award, preview")]);
    expect((await publish(bib, { yaml: { bibtex_fields: "standard" } })).faults).toEqual([]);
  });

  test("are shown with the setting, but never copied", async () => {
    const { papers, faults } = await publish(bib, { ...files, yaml: { bibtex_fields: "al-folio" } });
    expect([papers[0], faults]).toMatchObject([
      {
        badge: "KEYS",
        award: "The best paper",
        selected: true,
        image: { src: "/assets/publication_preview/wave.gif" },
        links: [
          { name: "preprint", url: "https://arxiv.org/abs/1901.00001" },
          { name: "code", url: "https://example.org/a_b" },
          { name: "slides", url: "/publications/files/talk.pdf" },
        ],
      },
      [],
    ]);
    expect(papers[0].bibtex).not.toMatch(/abbr|code|weak/);
  });

  test("that name missing files cost only those", async () => {
    const { papers, faults } = await publish(bib, { yaml: { bibtex_fields: "al-folio" } });
    expect([papers[0].links.length, faults]).toEqual([
      2,
      [expect.stringContaining("wave.gif"), expect.stringContaining("talk.pdf")],
    ]);
  });
});

test("a shared mark is equal contribution, and a lone one needs the lab's explanation", async () => {
  const bib = entry("a", "author = {Ferro*, Ilaria and Brix*†, Odo}");
  const members = { odo: member("Odo", "Brix") };
  expect(await publish(bib, { members })).toMatchObject({
    papers: [{ authors: [{ mark: "*" }, { mark: "*†", userName: "odo" }], marks: [{ mark: "*" }] }],
    faults: [expect.stringContaining("the mark †")],
  });
  expect(await publish(bib, { yaml: { marks: { "†": "Corresponding author" } } })).toMatchObject({
    papers: [{ marks: [{ mark: "*" }, { mark: "†", meaning: "Corresponding author" }] }],
    faults: [],
  });
});
