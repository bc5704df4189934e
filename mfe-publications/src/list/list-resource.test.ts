import { libraryScene, manyPapers, RICH } from "../library/scene.test-support";

let scene;
beforeAll(
  async () => (scene = await libraryScene(`${RICH}\n${manyPapers(45)}\n@misc{z, title = {Undated}}`)),
);
const json = async (url, overrides?) => (await scene.request(url, overrides)).json();

test("the first page has the wire format", async () => {
  const reply = await json("/v1/publications/0");
  expect(reply).toMatchObject({
    number_of_publications: 47,
    publications_per_page: 20,
    years: [2030, 2029, 2028, 2027, 2026, 2025],
  });
  expect(reply.publications[0]).toMatchObject({
    id: "rich",
    title: "Locks <b>&</b> Keys",
    year: 2030,
    author: [{ nev: "Dorottya Szűcs", username: "szucs" }, { nev: "Bjørn Dahl" }],
    publication_detailes: "Lantern Letters, vol. 3, no. 2, pp. 1–12, 2030.",
    bibtext: expect.stringMatching(/^@article\{rich,/),
    keywords: "doors, brass",
    fajlnev: "rich.pdf",
  });
});

test.each([
  ["/v1/publications/2", 47, 7],
  ["/v1/publications/3", 47, 0],
  ["/v1/publications/author/szucs/1", 24, 4],
  ["/v1/publications/author/szucs/year/2028/0", 5, 5],
  ["/v1/publications/year/undated/0", 1, 1],
  ["/v1/publications/search?q=SZUCS&page=1", 24, 4],
  ["/v1/publications/search?q=bjorn+lant+padl+brass+keys", 1, 1],
  ["/v1/publications/search?q=cks", 0, 0],
  ["/v1/publications/search?type=other&member=szucs&year=2025", 3, 3],
])("%s counts %d papers and holds %d", async (url, total, length) => {
  const reply = await json(url);
  expect([reply.number_of_publications, reply.publications.length]).toEqual([total, length]);
});

test.each([
  ["/v1/publications/-1", 400],
  ["/v1/publications/1e3", 400],
  ["/v1/publications/year/soon/0", 400],
  ["/v1/publications/author/constructor/0", 404],
  ["/v1/publications/paper/constructor", 404],
  [`/v1/publications/search?q=${"a".repeat(201)}`, 400],
  [`/publications/papers.bib?q=${"a".repeat(201)}`, 400],
])("bad request %# is refused with a message", async (url, status) => {
  const reply = await scene.request(url);
  expect([reply.status, await reply.json()]).toEqual([status, { message: expect.any(String) }]);
});

test("every published resource answers, and only the wire calls do beside an outside backend", async () => {
  expect(scene.published.resources).toEqual(
    expect.arrayContaining(["/v1/publications/2", "/v1/publications/author/szucs/1"]),
  );
  for (const path of scene.published.resources) {
    const [own, outside] = [
      await scene.request(path),
      await scene.request(path, { site: { outsideApi: true } }),
    ];
    expect([path, own.status, outside.status]).toEqual([
      path,
      200,
      /^\/v1\/publications(\/author\/\w+)?\/\d+$/.test(path) ? 200 : 404,
    ]);
  }
});

test("a missing PDF is linked only when the downloads are on another host", async () => {
  const { request } = await libraryScene("@misc{a, title = {T}, pdf = {a.pdf}}");
  const file = async (site) =>
    (await (await request("/v1/publications/0", { site })).json()).publications[0].fajlnev;
  expect([await file({}), await file({ filesBase: "https://files.example.org/" })]).toEqual([
    undefined,
    "a.pdf",
  ]);
});

test.each([
  ["???", []],
  ["C++", ["cpp"]],
  ["c#", ["sharp"]],
  ["c", ["c", "cpp", "sharp"]],
  ["Dorottya Szűcs", ["cpp"]],
])("a search for %s finds %j", async (q, ids) => {
  const { request } = await libraryScene(String.raw`@misc{c, title = {Safe C}}
    @misc{cpp, author = {Szucs, D.}, title = {Safe C++17}} @misc{sharp, title = {Safe C\#}}`);
  const { publications } = await (await request(`/v1/publications/search?q=${encodeURIComponent(q)}`)).json();
  expect(publications.map(({ id }) => id)).toEqual(ids);
});

describe("a search", () => {
  const bib = `@misc{a, title = {Doors}, abstract = {On lanterns and moths.}, year = 2022}
    @misc{b, title = {Lanternfish}, year = 2021} @misc{c, author = {Ada Lantern}, title = {Moths}, year = 2020}`;
  const search = async (query) => {
    const reply = await (await (await libraryScene(bib)).request(`/v1/publications/search?${query}`)).json();
    return [reply.publications.map(({ id }) => id).join(""), reply.corrected_query];
  };

  test("is newest first, or by relevance puts titles and authors first", async () => {
    expect([await search("q=lantern"), await search("q=lantern&sort=relevance")]).toEqual([["abc"], ["cba"]]);
  });

  test("by relevance still has its years in order", async () => {
    const reply = await (await libraryScene(bib)).request("/v1/publications/search?q=lantern&sort=relevance");
    expect((await reply.json()).years).toEqual([2022, 2021, 2020]);
  });

  test.each([
    ["q=lnatern", "abc", "lantern"],
    ["q=lanternfsh", "b", "lanternfish"],
    ["q=dooors", "a", "doors"],
    ["q=ada+muths", "c", "ada moths"],
    ["q=lnatern+muths", "", undefined],
    ["q=oda", "", undefined],
    ["q=2023", "", undefined],
    ["q=doors&year=2020", "", undefined],
  ])("for %s finds %j, forgiving at most one typo", async (query, ids, corrected) => {
    expect(await search(query)).toEqual([ids, corrected]);
  });
});
