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
    ["Locks <b>&</b> Keys", "https://example.org/en/publications/paper/rich", "2030-05-06T00:00:00Z"],
  );
});
