import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage } from "labsite/testing";
import { libraryScene, RICH } from "../library/scene.test-support";
import paperRoute from "./paper-route";

const show = async (id, site?) =>
  renderPage(paperRoute, { ...(await libraryScene(RICH, site)), params: { id } });
const href = (name) => screen.getByRole("link", { name }).getAttribute("href");

test("a paper shows its abstract, and links its members, PDF and DOI", async () => {
  await show("rich");
  expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent("Locks <b>&</b> Keys");
  expect(screen.getByText("We pick padlocks.")).toBeVisible();
  expect(["Dorottya Szűcs", "Read the PDF", "10.5555/a<b"].map(href)).toEqual([
    "/en/member/szucs",
    "/publications/files/rich.pdf",
    "https://doi.org/10.5555/a%3Cb",
  ]);
});

test("under a sub-path, Google Scholar gets its tags and an absolute PDF beside the page", async () => {
  const { head } = await show("rich", { basePath: "/~lab" });
  expect(head.meta.map(({ name, content }) => `${name}=${content}`)).toEqual(
    expect.arrayContaining([
      "citation_title=Locks <b>&</b> Keys",
      "citation_author=Szűcs, Dorottya",
      "citation_author=Dahl, Bjørn",
      "citation_publication_date=2030/05/06",
      "citation_journal_title=Lantern Letters",
      "citation_lastpage=12",
      "citation_pdf_url=https://example.org/~lab/en/publications/paper/rich/paper.pdf",
    ]),
  );
  expect(head.jsonLd).toMatchObject({ "@type": "ScholarlyArticle", datePublished: "2030-05-06" });
});

test("Copy puts the citation on the clipboard, and says so when it cannot", async () => {
  const user = userEvent.setup();
  await show("rich");
  await user.click(screen.getByRole("button", { name: "Copy citation" }));
  expect(await navigator.clipboard.readText()).toBe(
    "Dorottya Szűcs, Bjørn Dahl et al. Locks <b>&</b> Keys. Lantern Letters, vol. 3, no. 2, pp. 1–12, 2030. https://doi.org/10.5555/a%3Cb",
  );
  jest.spyOn(navigator.clipboard, "writeText").mockRejectedValue(new Error("Denied"));
  await user.click(screen.getByRole("button", { name: "Copy BibTeX" }));
  expect(screen.getByText(/Could not copy/)).toBeVisible();
});

test.each(["older", "RICH"])("the address %s leads to the paper's own", async (id) => {
  await expect(show(id)).rejects.toMatchObject({ to: "/publications/paper/rich" });
});

test("an unknown paper, or any beside an outside backend, is not found", async () => {
  await expect(show("nothing")).rejects.toMatchObject({ to: null });
  await expect(show("rich", { outsideApi: true })).rejects.toMatchObject({ to: null });
});

test("a chapter's citation names the book's editors and edition", async () => {
  const scene =
    await libraryScene(`@incollection{k, author = {Ferro, Ilaria}, title = {T}, editor = {Brix, Odo},
    booktitle = {Book}, edition = 2, publisher = {Elm}, year = 2020}`);
  await renderPage(paperRoute, { ...scene, params: { id: "k" } });
  expect(screen.getByText("Ilaria Ferro. T. Book, Odo Brix (editor), edition 2, Elm, 2020.")).toBeVisible();
});

test("a paper's page and Scholar's tags have every author, without their marks in the tags", async () => {
  const names = Array.from({ length: 40 }, (_, n) => `Name${n}*, A.`).join(" and ");
  const yaml = { papers: { k: { tags: "locks", links: { data: "https://example.org/d" } } } };
  const scene = await libraryScene(`@misc{k, title = {T}, author = {${names}}}`, {}, { yaml });
  const { head } = await renderPage(paperRoute, { ...scene, params: { id: "k" } });
  expect(screen.getAllByText(/^A. Name\d+$/)).toHaveLength(40);
  expect(head.meta.filter(({ content }) => /^Name\d+, A.$/.test(content))).toHaveLength(40);
  expect(["Data", "locks"].map(href)).toEqual(["https://example.org/d", "/en/publications?q=locks"]);
});
