import fc from "fast-check";
import { publish } from "./publish.test-support";

const tex = String.raw;
const entry = (key, more = "") =>
  `@article{${key},\n author = {Kiss, Anna},\n title = {On ${key}},\n ${more}\n}\n`;
const ids = ({ papers }) => papers.map(({ id }) => id);

describe("a library of several files", () => {
  const files = {
    "papers.bib": tex`@InProceedings{moth, author = ak # " and Nagy, Ede", title = {The \tool{Moth} {API}},
      crossref = {LOCKS20}, pages = "1-9", file = {:/home/anna/moth.pdf:PDF}, owner = {anna}, annote = {weak}}`,
    "venues.bib": `@proceedings{locks20, title = conf # { 2020}, editor = {Reed, Tom}, year = 2020, month = sep, doi = {10.5555/all}}`,
    "macros.bib": tex`@string{AK = "Kiss, Anna"} @STRING(conf = {Locks}) @preamble{"\newcommand{\tool}[1]{#1kit}"}`,
  };

  test("in any order, macros and parents resolve, and the parent is not listed", async () => {
    const forwards = await publish(files);
    expect(forwards.faults).toEqual([]);
    expect(forwards.papers).toMatchObject([
      { title: "The Mothkit API", venue: "Locks 2020", year: 2020, month: 9 },
    ]);
    expect(forwards.papers[0].doi).toBeUndefined();
    expect((await publish(Object.fromEntries(Object.entries(files).reverse()))).papers).toEqual(
      forwards.papers,
    );
  });

  test("the copied BibTeX alone gives the same paper, and holds nothing private", async () => {
    const [paper] = (await publish(files)).papers;
    expect(paper.bibtex).not.toMatch(/crossref|home|anna\b|weak/);
    expect(await publish(paper.bibtex)).toMatchObject({ papers: [paper], faults: [] });
  });

  test("when two files define one macro, each uses its own", async () => {
    const file = (name) => `@string{j = "${name}"}\n${entry(name, "journal = j")}`;
    const { papers } = await publish({ "a.bib": file("a"), "b.bib": file("b") });
    expect(papers.map(({ venue }) => venue)).toEqual(["a", "b"]);
  });
});

test("biblatex fields are read", async () => {
  const { papers } = await publish(tex`@xdata{press, publisher = {Heron}}
    @article{a, author = {A Kiss}, title = {Locks}, subtitle = {A Study}, journaltitle = {Keys}, date = {2021-03-04},
      langid = {magyar}, xdata = {press}, doi = {https://doi.org/10.5555/a\_b}, keywords = {x; y, x}}
    @thesis{b, author = {A Kiss}, title = {T}, type = {phdthesis}, institution = {U}, date = {2020}}
    @online{c, author = {A Kiss}, title = {T}, eprint = {2001.1}, eprinttype = {arxiv}, url = {javascript:go()}}`);
  expect(papers).toMatchObject([
    {
      title: "Locks: A Study",
      venue: "Keys",
      year: 2021,
      month: 3,
      day: 4,
      lang: "hu",
      publisher: "Heron",
      doi: "10.5555/a_b",
      keywords: ["x", "y"],
    },
    { kind: "thesis", genre: "phd", venue: "U" },
    { kind: "preprint", url: "https://arxiv.org/abs/2001.1" },
  ]);
});

test("a biblatex entry is copied with the field names that plain BibTeX knows", async () => {
  const { papers } = await publish("@article{a, title = {T}, journaltitle = {J}, date = {2021-03}}");
  expect(papers[0].bibtex).toBe(
    "@article{a,\n  title = {T},\n  journal = {J},\n  year = {2021},\n  month = mar\n}",
  );
});

test("comments and odd but legal values cost nothing", async () => {
  const result = await publish(tex`Mail me@example.org. % @article{off, title = {Off}}
    @comment{
    @article{hidden, title = {Hidden}}
    }
    @misc(a, title = "M\"uller {"}says{"}", % why not
      issn = {1$\$r2}, month = June, year = 2001,)`);
  expect(result).toMatchObject({ faults: [], papers: [{ title: 'Müller "says"', month: 6 }] });
});

test.each([
  ["@article{bad,\n title = {Open {brace,\n year = 2020\n}", 'a brace or quote in "title" is never closed'],
  ["@article{bad,\n title = {Open,\n year = 2020\n}", "a closing brace is missing"],
  ["@article{bad,\n title = {T}},\n year = 2020\n}", '"title" has one closing brace too many'],
  ["@article{bad,\n title = {T}\n year = 2020\n}", 'a comma or a closing brace is missing after "title"'],
  ["article{bad,\n title = {T}}", '"@" is missing before "article"'],
  ["@{bad, title = {T}}", 'it has no type after "@"'],
  ["@article{bad, title {T}}", '"=" is missing after "title"'],
  ["@article{bad, author = {A Kiss}}", "it has no title"],
  [`@article{bad, title = {${"x".repeat(200_001)}}}`, "a field is longer than 200000 characters"],
])("broken entry %# is lost alone, and named by file, line and key", async (broken, cause) => {
  const result = await publish(`${entry("a")}${broken}\n${entry("z")}`);
  expect(ids(result)).toEqual(["a", "z"]);
  expect(result.faults).toEqual([`loss a.bib:6 The entry "bad" is left out: ${cause}.`]);
});

test("wherever an entry is cut off, its neighbours are listed and the loss is told", async () => {
  const whole = entry("cut", `year = 2020, note = "a {b}" # jan`).trim();
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: "@article{".length, max: whole.length - 1 }), async (length) => {
      const result = await publish(`${entry("a")}${whole.slice(0, length)}\n${entry("z")}`);
      expect(ids(result)).toEqual(["a", "z"]);
      expect(result.faults).toEqual([expect.stringMatching(/^loss a.bib:6/)]);
    }),
    { seed: 1 },
  );
});

test("macros that double each other, and circles of macros or parents, end quickly", async () => {
  const doubling = Array.from({ length: 60 }, (_, n) => `@string{m${n + 1} = m${n} # m${n}}`).join("\n");
  const result = await publish(`@string{m0 = "x"} @string{loop = loop}\n${doubling}
    ${entry("bomb", "note = m60")}${entry("a", "crossref = {b}, note = loop")}${entry("b", "crossref = {a}")}`);
  expect(ids(result)).toEqual(["a", "b"]);
});

test.each([
  ["journal = nowhere", 'uses the macro "nowhere"'],
  ["crossref = {nowhere}", 'refers to "nowhere"'],
  ["journal = {\\jlocks}", "unknown command .jlocks"],
  ["doi = {soon}", "is no DOI"],
  ["stray year = 2020", "has no year"],
  ["pdf = {gone.pdf}", 'The PDF "gone.pdf"'],
])("with %s the paper is listed, with a warning", async (field, cause) => {
  const result = await publish(entry("a", field));
  expect(ids(result)).toEqual(["a"]);
  expect(result.faults).toEqual([expect.stringMatching(new RegExp(`^warning a.bib:1 .*${cause}`))]);
});

test("a PDF comes from the pdf field, or else from the key", async () => {
  const bib =
    entry("Aa") +
    entry("b", "pdf = {old/b\\_1.pdf}") +
    entry("c") +
    entry("d", "pdf = {https://example.org/d}");
  const { papers } = await publish(bib, { downloads: ["Aa.pdf", "old/b_1.pdf"] });
  expect(papers.map((paper) => paper.pdfFile ?? paper.pdfUrl)).toEqual([
    "Aa.pdf",
    "old/b_1.pdf",
    undefined,
    "https://example.org/d",
  ]);
});

test("papers are newest first, and one with no year is last", async () => {
  const bib =
    entry("a", "year = {in press}") +
    entry("b", "year = 2019") +
    entry("c", "year = 2019, month = 2") +
    entry("d", "year = 2020");
  expect(ids(await publish(bib))).toEqual(["d", "c", "b", "a"]);
});

test("a key used twice lists the same paper once, and different papers at the same ids in any order", async () => {
  const [old, recent] = [entry("a", "year = 2001"), entry("A", "year = 2020")];
  expect(await publish(old + old)).toMatchObject({
    papers: [{ id: "a" }],
    faults: [expect.stringMatching(/^warning.*once/)],
  });
  const both = await publish(old + recent);
  expect(ids(both)).toEqual([expect.stringMatching(/^a-/), "a"]);
  expect(ids(await publish(recent + old))).toEqual(ids(both));
});

test("an edited book is listed, but proceedings that no member edited are not", async () => {
  const result = await publish(
    `@book{b, editor = {T Reed}, title = {B}} @proceedings{p, editor = {T Reed}, title = {P}}`,
  );
  expect(result.papers).toMatchObject([{ id: "b", edited: true }]);
});

test("an arXiv paper as Zotero exports it is a preprint", async () => {
  const { papers } = await publish(
    "@misc{a, title = {A}, publisher = {arXiv}, author = {B, C}, year = 2023}",
  );
  expect(papers[0].kind).toBe("preprint");
});

test("a key with no comma after it is not taken for part of a field's name", async () => {
  expect((await publish("@article{bad author = {A Kiss}, title = {T}}")).faults).toEqual([
    expect.stringMatching(/^loss.*no comma after its key/),
  ]);
});

test.each([
  ["title = {Big Book}, chapter = {My Part}", { title: "My Part", venue: "Big Book" }],
  ["booktitle = {Big Book}, chapter = {My Part}", { title: "My Part", venue: "Big Book" }],
  ["title = {Big Book}, chapter = {7}", { title: "Big Book", chapter: "7" }],
  ["title = {T}, pages = {10.1234/abc-def-1}", { pages: "10.1234/abc-def-1" }],
  ["title = {T}, pages = {S1-S9, 2-1--2-8}", { pages: "S1–S9, 2-1–2-8" }],
  ["title = {T}, url = {https://doi.org/10.1234/S01%2820%2930-5}", { doi: "10.1234/S01(20)30-5" }],
  ["title = {T}, url = {https://doi.org/abcde}", { url: "https://doi.org/abcde" }],
])("%s is read as %j", async (fields, paper) => {
  expect(await publish(`@inbook{k, ${fields}}`)).toMatchObject({ papers: [paper], faults: [] });
});

test("a long plain key is the id, and its hashed id still leads to it", async () => {
  expect((await publish(entry("k".repeat(81)))).papers).toMatchObject([
    { id: "k".repeat(81), formerIds: [`${"k".repeat(60)}-163f6a37`] },
  ]);
});

test.each([
  ["thesis", "type = {phdthesis}, institution = {Elm}", "@phdthesis{k,\n  title = {T},\n  school = {Elm}\n}"],
  ["thesis", "type = {bathesis}", "@mastersthesis{k,\n  title = {T},\n  type = {Bachelor's thesis}\n}"],
  [
    "report",
    "type = {techreport}, institution = {Elm}",
    "@techreport{k,\n  title = {T},\n  institution = {Elm}\n}",
  ],
  ["online", "", "@misc{k,\n  title = {T}\n}"],
])("biblatex's @%s with %s is copied as a type that plain BibTeX knows", async (type, fields, bibtex) => {
  expect((await publish(`@${type}{k, title = {T}, ${fields}}`)).papers[0].bibtex).toBe(bibtex);
});
