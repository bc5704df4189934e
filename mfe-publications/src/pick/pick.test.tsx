import { renderSlot } from "labsite/testing";
import { libraryScene, manyPapers } from "../library/scene.test-support";
import citeBlock from "./cite-block";
import paperListSlot from "./paper-list-slot";
import papersBlock from "./papers-block";

const BIB = `${manyPapers(30)}
  @misc{DBLP:x/Ferro20, author = {I Ferro and O Brix and A Quill}, title = {Locks}, year = 2020, keywords = {CAN bus}}
  @misc{twin, author = {I Ferro}, title = {Locks}, year = 2020}
  @misc{pair, author = {I Ferro and O van Brix}, title = {Keys}}`;
const yaml = { papers: { p1003: { selected: "yes", tags: "Can-Bus" }, p1004: { selected: "yes" } } };
const sceneOn = (site) => libraryScene(BIB, site, { yaml });

async function titles(filler, props, site = {}) {
  const { container } = await renderSlot(filler, props, await sceneOn(site));
  return [...container.querySelectorAll("li > :first-child")].map((title) =>
    title.textContent.replace("Paper ", ""),
  );
}

describe.each([{}, { exported: true }])("on the site %j", (site) => {
  test.each([
    [{}, ["0", "1", "2", "3", "4"]],
    [{ count: 2, member: "szucs" }, ["0", "2"]],
    [{ selected: true }, ["3", "4"]],
    [{ selected: true, member: "szucs" }, ["4"]],
    [{ tag: "can bus" }, ["3"]],
    [{ keys: ["twin", "p1001", "DBLP:x/Ferro20"] }, ["Locks", "1"]],
    [{ tag: "nothing" }, []],
  ])("the block with %j shows %j", async (options, shown) => {
    expect(await titles(papersBlock, { keys: [], ...options }, site)).toEqual(shown);
  });

  test("the slot shows the papers of its keys and those of its keyword, newest first", async () => {
    expect(await titles(paperListSlot, { keys: ["pair"], keyword: "CAN bus" }, site)).toEqual([
      "3",
      "Locks",
      "Keys",
    ]);
    expect(await titles(paperListSlot, {}, site)).toEqual([]);
  });

  test.each([
    [
      "twin",
      { text: "Ferro et al., 2020", link: expect.stringMatching(/^\/publications\/paper\/dblp-x-ferro20-/) },
    ],
    ["pair", { text: "Ferro and van Brix", link: "/publications/paper/pair" }],
    ["unknown", null],
  ])("a citation of %s gives %j", async (key, cited) => {
    const { api, published, catalogs } = await sceneOn(site);
    let result;
    const probe = {
      loader: async (_, context) => ((result = await citeBlock.loader({ key }, context)), null),
    };
    await renderSlot(probe, {}, { api, data: published.data, catalogs, site });
    expect(result).toEqual(cited);
  });
});

test("the block takes more papers than a list's page has", async () => {
  expect(await titles(papersBlock, { keys: [], count: 25 })).toHaveLength(25);
});

test("beside an outside backend the block has the newest papers, and nothing that needs papers.yaml", async () => {
  expect(await titles(papersBlock, { keys: [], count: 1 }, { outsideApi: true })).toEqual(["0"]);
  expect(await titles(papersBlock, { keys: [], selected: true }, { outsideApi: true })).toEqual([]);
});
