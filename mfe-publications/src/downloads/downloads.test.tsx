import { libraryScene, manyPapers, RICH } from "../library/scene.test-support";

const text = async (url) => (await (await libraryScene(`${RICH}\n${manyPapers(60)}`)).request(url)).text();

test.each([
  ["/publications/papers.bib", 61],
  ["/publications/author/szucs/papers.bib", 31],
  ["/publications/papers.bib?q=reed&year=2027", 5],
])("%s holds all %d papers of its list", async (url, count) => {
  expect((await text(url)).match(/^@/gm)).toHaveLength(count);
});

test("the RIS record starts with its type, has a line per author, and is closed", async () => {
  const lines = (await text("/publications/paper/rich/citation.ris")).split("\r\n");
  expect(lines.slice(0, 4)).toEqual([
    "TY  - JOUR",
    "AU  - Szűcs, Dorottya",
    "AU  - Dahl, Bjørn",
    "TI  - Locks <b>&</b> Keys",
  ]);
  expect(lines).toEqual(
    expect.arrayContaining(["T2  - Lantern Letters", "SP  - 1", "EP  - 12", "PY  - 2030"]),
  );
  expect(lines.slice(-2)).toEqual(["ER  - ", ""]);
});

test("the feed is XML with the newest papers, whose titles stay text", async () => {
  const feed = new DOMParser().parseFromString(await text("/publications/feed.xml"), "application/xml");
  expect(feed.querySelectorAll("entry")).toHaveLength(50);
  expect(["title", "id", "updated"].map((name) => feed.querySelector(`entry > ${name}`).textContent)).toEqual(
    ["Locks <b>&</b> Keys", "https://example.org/en/publications/paper/rich", "2027-03-01T00:00:00Z"],
  );
});

test("the feed has a paper's own date, unless that is later than the release", async () => {
  const { request } = await libraryScene(`${RICH} @misc{a, title = {A}, year = 2020, month = 2}`);
  const feed = await (
    await request("/publications/feed.xml", { publishedAt: "2026-01-02T03:04:05Z" })
  ).text();
  expect(feed.match(/(?<=<updated>)[^<]+/g)).toEqual([
    "2026-01-02T03:04:05Z",
    "2026-01-02T03:04:05Z",
    "2020-02-01T00:00:00Z",
  ]);
});

test.each([
  [
    "incollection",
    "editor = {Brix, Odo}, booktitle = {B}, edition = 2",
    ["TY  - CHAP", "A2  - Brix, Odo", "T2  - B", "ET  - 2"],
  ],
  [
    "inproceedings",
    "booktitle = {Proc. Elm}, eventtitle = {Elm 2020}",
    ["TY  - CPAPER", "T2  - Elm 2020", "C3  - Proc. Elm"],
  ],
  ["misc", "eprint = {2001.00001}, archiveprefix = {arXiv}", ["TY  - MANSCPT", "T2  - arXiv:2001.00001"]],
  ["techreport", "institution = {Elm}, number = {TR-7}", ["TY  - RPRT", "PB  - Elm", "SN  - TR-7"]],
])("the RIS of @%s has the tags that Zotero reads", async (type, fields, tags) => {
  const { request } = await libraryScene(`@${type}{k, author = {A Kiss}, title = {T}, ${fields}}`);
  const lines = (await (await request("/publications/paper/k/citation.ris")).text()).trim().split("\r\n");
  expect(lines.filter((line) => !/^(AU|TI|M3|UR|LA|ER)/.test(line))).toEqual(tags);
});
