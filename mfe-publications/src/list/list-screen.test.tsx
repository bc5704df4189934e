import { act, fireEvent, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage, renderSlot } from "labsite/testing";
import { libraryScene, manyPapers, RICH } from "../library/scene.test-support";
import authorSlot from "./author-slot";
import listRoute from "./list-route";

const titles = () => [...document.querySelectorAll("li > h3, li > h4")].map((title) => title.textContent);
const pickYear = (year) => userEvent.click(screen.getByText(year, { selector: "nav span" }));

function scrollToWithin(pixels) {
  jest.spyOn(document.documentElement, "scrollHeight", "get").mockReturnValue(innerHeight + pixels);
  return act(async () => void fireEvent.scroll(window));
}

async function show(bib, { site = {}, params = {}, query = "" } = {}) {
  const scene = await libraryScene(bib, site);
  const page = await renderPage(listRoute, { ...scene, params, url: `/publications${query}` });
  await waitFor(() => expect(screen.queryByText("Loading…")).toBeNull());
  return { ...scene, ...page };
}

beforeEach(() => (Element.prototype.scrollIntoView = jest.fn()));

test("an entry offers only the abstract and PDF that it has", async () => {
  await show(`${RICH}${manyPapers(1)}`);
  const [rich, bare] = [...document.querySelectorAll("section li")];
  expect(rich).toHaveTextContent(
    /Dorottya Szűcs and Bjørn Dahl et al.*Abstract.*Keywords: doors, brass.*BibTeX.*PDF/,
  );
  expect(bare).not.toHaveTextContent(/Abstract|PDF/);
  expect(screen.getByRole("link", { name: "PDF" })).toHaveAttribute("href", "/publications/files/rich.pdf");
});

test("within 200 px of the bottom the next page is asked for once, until all are loaded", async () => {
  const { calls } = await show(manyPapers(30));
  await scrollToWithin(201);
  expect(calls()).toHaveLength(1);
  await scrollToWithin(200);
  await waitFor(() => expect(titles()).toHaveLength(30));
  await scrollToWithin(0);
  expect(calls()).toEqual(["/v1/publications/0", "/v1/publications/1"]);
});

test("after More, the keyboard goes on from the first new paper", async () => {
  await show(manyPapers(30));
  await userEvent.click(screen.getByText("More publications"));
  await waitFor(() => expect(screen.getByText("Paper 20")).toHaveFocus());
});

test("when a further page fails, it is logged, nothing is said, and the next scroll tries again", async () => {
  const { api } = await show(manyPapers(30));
  const logged = jest.spyOn(console, "error").mockImplementation(() => undefined);
  api.get.mockRejectedValueOnce(new Error("Down"));
  await scrollToWithin(0);
  expect([logged.mock.calls.length, titles().length, screen.queryByRole("alert")]).toEqual([1, 20, null]);
  await scrollToWithin(0);
  await waitFor(() => expect(titles()).toHaveLength(30));
});

test("when More fails, the list stays and says so until it works", async () => {
  const { api } = await show(manyPapers(30));
  jest.spyOn(console, "error").mockImplementation(() => undefined);
  api.get.mockRejectedValueOnce(new Error("Down"));
  await userEvent.click(screen.getByText("More publications"));
  expect(await screen.findByRole("alert")).toHaveTextContent("could not be loaded");
  await scrollToWithin(0);
  await waitFor(() => expect([titles().length, screen.queryByRole("alert")]).toEqual([30, null]));
});

test("a year's page that fails offers Retry", async () => {
  const scene = await libraryScene(manyPapers(30));
  scene.api.get.mockRejectedValueOnce(new Error("Offline"));
  await renderPage(listRoute, { ...scene, params: { year: "2028" } });
  await userEvent.click(screen.getByText("Retry"));
  await waitFor(() => expect(titles()).toHaveLength(10));
});

describe("when the list is republished between two of its pages", () => {
  const NEWEST = "@misc{new, author = {A. Author}, title = {Newest}, year = 2031}";
  const SAME_YEAR = "@misc{p1005b, author = {A. Author}, title = {Paper 5b}, year = 2029}";
  const papers = manyPapers(40);

  test.each([
    ["with a paper more", papers, NEWEST + papers, 41, {}],
    ["with a paper less", NEWEST + papers, papers, 40, {}],
    ["with one paper in place of another", papers, papers.replace(/^.*\n/, SAME_YEAR), 40, {}],
    ["by an outside backend", NEWEST + papers, papers, 40, { outsideApi: true }],
  ])("%s, every paper shows once", async (_, before, after, total, site) => {
    const { api } = await show(before, { site });
    const republished = await libraryScene(after, site);
    api.get.mockImplementation(republished.api.get);
    await scrollToWithin(0);
    await waitFor(() => expect(titles()).toHaveLength(40));
    await scrollToWithin(0);

    const expected = republished.published.data.papers.map(({ title }) => title);
    await waitFor(() => expect(titles()).toEqual(expected));
    expect(screen.getByText(`${total} publications`)).toBeVisible();
  });
});

test("while the first page loads a spinner shows, and a failure only removes it", async () => {
  const scene = await libraryScene("");
  let fail;
  scene.api.get.mockReturnValue(new Promise((_, reject) => (fail = reject)));
  await renderPage(listRoute, scene);
  expect(screen.getByRole("status")).toHaveTextContent("Loading…");
  await act(async () => fail(new Error("Down")));
  expect(document.body).toHaveTextContent(/^Lab Publications$/);
});

test("a year ten pages away is loaded and focused", async () => {
  const { calls } = await show(manyPapers(260));
  await pickYear("2008");
  await waitFor(() => expect(document.activeElement).toBe(document.querySelector("#year-2008 h2")), {
    timeout: 10_000,
  });
  expect(calls()).toHaveLength(11);
}, 20_000);

test("a year eleven pages away opens its own page, with no page between loaded", async () => {
  const { calls, url } = await show(manyPapers(260));
  await pickYear("2007");
  await waitFor(() => expect(url()).toBe("/publications/year/2007"));
  expect(calls().filter((path) => !path.endsWith("/0"))).toEqual([]);
});

test.each([
  { page: "3" },
  { page: "0" },
  { page: "x" },
  { year: "1999" },
  { year: "x" },
  { member: "nobody" },
])("the list %j is not found", (params) =>
  expect(show(manyPapers(30), { params })).rejects.toMatchObject({ to: null }),
);

test("typing searches, in the URL, and clearing brings back the list and an empty box", async () => {
  const { url } = await show(`${RICH}${manyPapers(5)}`);
  await userEvent.type(screen.getByRole("searchbox"), "padlock");
  await waitFor(() =>
    expect([url(), titles()]).toEqual(["/publications?q=padlock", ["Locks <b>&</b> Keys"]]),
  );
  await userEvent.selectOptions(screen.getByLabelText("Year"), "2029");
  await screen.findByText("No publication matches this search.");
  await userEvent.click(screen.getByRole("link", { name: "Clear the search" }));
  await waitFor(() => expect(titles()).toHaveLength(6));
  expect(screen.getByRole("searchbox")).toHaveValue("");
});

test("a search of over 200 characters is refused with no call", async () => {
  const { calls } = await show(RICH, { query: `?q=${"a".repeat(201)}` });
  expect([screen.getByRole("alert").textContent, calls()]).toEqual([expect.stringContaining("200"), []]);
});

test("in an export, a search and its further pages need no call", async () => {
  const { calls } = await show(manyPapers(60), { site: { exported: true }, query: "?q=reed" });
  await scrollToWithin(0);
  expect([titles().length, calls()]).toEqual([30, []]);
  expect(screen.getByRole("button", { name: "Download .bib" })).toBeVisible();
});

describe("beside an outside backend", () => {
  const site = { outsideApi: true };

  test("search, downloads and papers' pages are hidden", async () => {
    await show(RICH, { site, query: "?q=nothing" });
    expect(screen.queryByRole("search")).toBeNull();
    expect(screen.getAllByRole("link").map((link) => link.textContent.trim())).toEqual([
      "Skip the list and go to the footer",
      "2030",
      "Dorottya Szűcs",
      "PDF",
    ]);
  });

  test("a year's page is gathered from a few of the plain pages", async () => {
    const { calls } = await show(`${RICH}${manyPapers(600)}`, { site, params: { year: "1990" } });
    expect(titles()).toEqual(Array.from({ length: 10 }, (_, n) => `Paper ${390 + n}`));
    expect(calls().join(" ")).toMatch(/^(\/v1\/publications\/\d+ ?){2,8}$/);
  });
});

test("a member's list has their papers and no title, and one with none shows nothing", async () => {
  const scene = await libraryScene(manyPapers(4));
  expect((await renderSlot(authorSlot, { userName: "nobody" }, scene)).container).toBeEmptyDOMElement();
  await renderSlot(authorSlot, { userName: "szucs" }, scene);
  await waitFor(() => expect(titles()).toEqual(["Paper 0", "Paper 2"]));
  expect(screen.queryByText("Lab Publications")).toBeNull();
});

test("a long byline shows its first authors, the members and the last, and opens to the rest", async () => {
  const names = Array.from({ length: 900 }, (_, n) => (n === 450 ? "Szucs, D." : `Name${n}, A.`));
  await show(`@misc{a, title = {T}, author = {${names.join(" and ")}}}`);
  expect(screen.getByRole("link", { name: "D. Szucs" }).parentElement).toHaveTextContent(
    /^A. Name0 and .* and A. Name4 … D. Szucs … A. Name899$/,
  );
  expect(screen.getByText(/A. Name5, A. Name6/)).not.toHaveAttribute("open");
  expect(screen.getByText("and 893 more").parentElement.textContent.match(/Name/g)).toHaveLength(893);
});

test("an entry shows its thumbnail, badge, award, links and marks", async () => {
  const links = { code: "https://example.org/c", "Press: {{kit}}": "https://example.org/p" };
  const yaml = { papers: { a: { image: "a.png", badge: "LCK", award: "Best Paper", links } } };
  const scene = await libraryScene(
    "@misc{a, title = {T}, author = {A One* and B Two*}, year = 2020}",
    {},
    { yaml },
  );
  await renderPage(listRoute, scene);
  const entry = (await screen.findByText("T")).closest("li");
  expect(entry).toHaveTextContent(
    /A One\* and B Two\*\* Equal contribution LCK 2020.★ Best Paper.*CodePress: \{\{kit\}\}$/,
  );
  expect(entry.querySelector("img")).toHaveAttribute("src", "/assets/a.png");
  expect(screen.getByRole("link", { name: "Code" })).toHaveAttribute("href", links.code);
});

test.each([{}, { exported: true }])(
  "on the site %j a typo is told, and sorting by relevance leaves the years",
  async (site) => {
    const bib =
      "@misc{a, title = {Doors}, abstract = {Moths}, year = 2022} @misc{b, title = {Moths}, year = 2021}";
    await show(bib, { site, query: "?q=mohts" });
    expect(screen.getByText("2 publications").parentElement).toHaveTextContent(
      "2 publications for “moths”. Nothing matches “mohts”.",
    );
    await userEvent.click(screen.getByText("Sort by relevance"));
    await waitFor(() => expect(titles()).toEqual(["Moths", "Doors"]));
    expect(screen.getAllByRole("heading", { level: 2 }).map((each) => each.textContent)).toEqual([
      "Best matches first",
    ]);
    expect(new FormData(screen.getByRole("search")).get("sort")).toBe("relevance");
  },
);
