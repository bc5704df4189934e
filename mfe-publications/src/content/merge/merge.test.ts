import fc from "fast-check";
import { libraryScene } from "../../library/scene.test-support";
import { readEntries } from "../bibtex/read-entries";
import { readKnownPapers } from "../known-papers";
import { member, publish } from "../publish.test-support";

/** The same title, first author and year, unless `fields` come with their own. */
const entry = (key, fields = "", type = "article") =>
  `@${type}{${key}, ${fields}, author = {Ferro, Ilaria}, title = {Locks in Cold Water}, year = 2020}\n`;
const ids = ({ papers }) => papers.map(({ id }) => id).sort();
const ARXIV = "journal = {arXiv preprint arXiv:1901.00001}";

test.each([
  [
    "a DOI in two spellings",
    "doi = {10.5555/AB}",
    "url = {https://doi.org/10.5555/ab}, title = {Zárak}, year = 2021",
  ],
  ["an arXiv id", ARXIV, "eprint = {1901.00001v2}, eprinttype = {arXiv}, title = {Old Name}"],
  ["a title in another case", "", "title = {LOCKS in cold-water.}, author = {I. Ferro and O. Brix}"],
  ["a journal and its short name", "journal = {J. Neurosci.}", "journal = {The Journal of Neuroscience}"],
  ["an acronym", "journal = {PNAS}", "journal = {Proceedings of the National Academy of Sciences}"],
  ["an early online version", "journal = {J}, pages = {211--220}", "journal = {J}, pages = {1--10}"],
])("%s make one paper, under the lower key", async (_, first, second) => {
  const result = await publish({ "a.bib": entry("z", second), "b.bib": entry("A", first) });
  expect(result.papers).toMatchObject([{ id: "a", formerIds: ["z"] }]);
  expect(result.faults).toEqual([
    expect.stringMatching(/^warning a.bib:1 "z" is merged into "A" \(b.bib:1\)/),
  ]);
});

test.each([
  [
    "a workshop paper and its journal version",
    entry("a", "booktitle = {Workshop on Locks}", "inproceedings") +
      entry("b", "journal = {Journal of Locks}"),
  ],
  [
    "the same with one arXiv id",
    entry("a", "booktitle = {Locks}, url = {https://arxiv.org/abs/1901.00001}", "inproceedings") +
      entry("b", "journal = {Keys}, url = {https://arxiv.org/abs/1901.00001}"),
  ],
  [
    "a workshop and its conference",
    entry("a", "booktitle = {Locks Workshops}", "inproceedings") +
      entry("b", "booktitle = {Locks}", "inproceedings"),
  ],
  [
    "chapters with their book's DOI",
    entry("a", "doi = {10.5555/b}", "incollection") +
      entry("b", "doi = {10.5555/b}, title = {Locks in Warm Water}", "incollection"),
  ],
  [
    "a book and its chapter",
    entry("a", "doi = {10.5555/b}", "book") + entry("b", "doi = {10.5555/b}", "incollection"),
  ],
  [
    "papers with their proceedings' DOI",
    entry("a", "doi = {10.5555/p}, title = {Locks, Part I}", "inproceedings") +
      entry("b", "doi = {10.5555/p}, title = {Locks, Part II}", "inproceedings"),
  ],
  [
    "a DOI in the wrong entry",
    entry("a", "doi = {10.5555/x}") + entry("b", "doi = {10.5555/x}, author = {Odo Brix}, title = {Moths}"),
  ],
  ["two DOIs", entry("a", "doi = {10.5555/x}") + entry("b", "doi = {10.5555/y}")],
  [
    "a column in two issues",
    entry("a", "journal = {J}, pages = {5}") + entry("b", "journal = {J}, pages = {105}"),
  ],
  ["a thesis and an article", entry("a") + entry("b", "", "phdthesis")],
  ["a paper and its software", entry("a") + entry("b", "", "software")],
])("%s both stay, and the editor is told", async (_, bib) => {
  const result = await publish(bib);
  expect([ids(result), result.faults]).toEqual([["a", "b"], [expect.stringContaining("are both listed")]]);
});

test.each(["year = 2021", "author = {Ferro, Odo}", "title = {Locks in Cold Water II}"])(
  "with %s it is another paper",
  async (field) => {
    const result = await publish(entry("a") + entry("b", field));
    expect([ids(result), result.faults]).toEqual([["a", "b"], []]);
  },
);

test("the winner takes only the fields that it lacks, and the loser's PDF", async () => {
  const { papers } = await publish(
    entry("a", "journaltitle = {Keys}, volume = 1") +
      entry("b", "journal = {KEYS}, doi = {10.5555/x}, abstract = {Cold.}, month = 3"),
    { downloads: ["b.pdf"] },
  );
  expect(papers).toMatchObject([
    { venue: "Keys", volume: "1", doi: "10.5555/x", abstract: "Cold.", month: 3, pdfFile: "b.pdf" },
  ]);
  expect(papers[0].bibtex).toContain("doi = {10.5555/x}");
});

test("the lab's own entry wins over a synced one, whose members it joins", async () => {
  const { papers } = await publish(
    {
      "orcid.bib": "@misc{a, title = {Locks in cold water}, year = 2020, members = {kiss}}",
      "z.bib": entry("z"),
    },
    { members: { kiss: member("Anna", "Kiss") } },
  );
  expect(papers).toMatchObject([{ id: "z", formerIds: ["a"], members: ["kiss"] }]);
});

test.each([
  [`${ARXIV}, year = 2019`, "", "https://arxiv.org/abs/1901.00001"],
  [
    `${ARXIV}, title = {Old Name}`,
    "eprint = {1901.00001}, archiveprefix = {arXiv}",
    "https://arxiv.org/abs/1901.00001",
  ],
  [
    "journal = {bioRxiv}, doi = {10.1101/1}, title = {Old Name}",
    "preprint = {10.1101/1}",
    "https://doi.org/10.1101/1",
  ],
  [
    "journal = {bioRxiv}, doi = {10.1101/1}, title = {Old Name}, published = {10.5555/x}",
    "",
    "https://doi.org/10.1101/1",
  ],
])(
  "the preprint with %s becomes a link on its article, even a synced one",
  async (preprint, article, url) => {
    const { papers, faults } = await publish({
      "added.bib": entry("a", `${preprint}, month = 1`),
      "orcid.bib": entry("z", `journal = {Keys}, doi = {10.5555/x}, ${article}`),
    });
    expect(papers).toMatchObject([
      { id: "z", year: 2020, doi: "10.5555/x", formerIds: ["a"], links: [{ name: "preprint", url }] },
    ]);
    expect([papers[0].month, faults]).toEqual([undefined, [expect.stringContaining("preprint of")]]);
  },
);

test("a preprint field in one of the lab's own files stays private", async () => {
  const { data } = await publish(entry("a", "journal = {Keys}, preprint = {10.1101/1}"));
  expect(JSON.stringify(data)).not.toContain("10.1101");
});

test("in any order of files, one entry joins two others, and a preprint joins no two articles", async () => {
  const entries = [
    entry("a", "journal = {Keys}"),
    entry("b", "journal = {Keys}, doi = {10.5555/x}, title = {Locks in Water}"),
    entry("c", "doi = {10.5555/x}"),
    entry("d", "booktitle = {Workshop}, year = 2019", "inproceedings"),
    entry("e", `${ARXIV}, year = 2019`),
  ];
  const { papers } = await publish(entries.join(""));
  expect(ids({ papers })).toEqual(["a", "d"]);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(entries, { minLength: 5 }), async (shuffled) => {
      expect((await publish(shuffled.join(""))).papers).toEqual(papers);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a loser's page, reply and downloads are published, and its key is a record", async () => {
  const { published, request } = await libraryScene(entry("a") + entry("rich"));
  const addresses = [
    "/v1/publications/paper/rich",
    "/publications/paper/rich/citation.ris",
    "/publications/paper/rich/paper.pdf",
  ];
  expect(published.pages).toContain("/publications/paper/rich");
  expect(published.resources).toEqual(expect.arrayContaining(addresses));
  expect(published.keys).toEqual(["a", "rich"]);
  for (const address of addresses) expect((await request(address)).status).toBe(200);
});

describe("the known papers", () => {
  const files = {
    "a.bib":
      entry("own", "journal = {Keys}, doi = {10.5555/X}, ids = {Older}") +
      entry("pre", `${ARXIV}, title = {Moths}`),
    "orcid.bib": entry("synced", "title = {Lanterns}"),
  };
  const read = { list: async () => Object.keys(files), text: async (file) => ({ file, text: files[file] }) };
  const parsed = (fields) => readEntries([{ file: "new.bib", text: entry("own", fields) }], {})[0];

  test("are found by identifier or title, but an article not by its preprint", async () => {
    const { find, keys } = await readKnownPapers(read);
    const wanted = [
      { doi: "10.5555/x" },
      { arxiv: "1901.00001" },
      parsed("title = {lanterns}"),
      parsed("journal = {bioRxiv}, year = 2019"),
      parsed("title = {Moths}, journal = {Keys}"),
      { doi: "10.5555/y" },
    ];
    expect(wanted.map((paper) => find(paper)?.key)).toEqual([
      "own",
      "pre",
      "synced",
      "own",
      undefined,
      undefined,
    ]);
    expect([...keys]).toEqual(["own", "older", "pre", "synced"]);
  });

  test("take new ones", async () => {
    const { find, add } = await readKnownPapers(read);
    expect(find(parsed("title = {Hinges}"))).toBeUndefined();
    add(parsed("title = {Hinges}"));
    expect(find(parsed("title = {Hinges}")).place.file).toBe("new.bib");
  });
});
