import { screen, within } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import proseRoute from "./prose-route";

const show = (page, scene = {}) =>
  renderPage(proseRoute, {
    data: { page: { title: "Title", description: "About it", outline: [], pieces: [], ...page } },
    ...scene,
  });

test("a long page links its parts and the page above it", async () => {
  const { head } = await show({
    parent: { label: "Up", path: "/up" },
    outline: [{ id: "a", text: "Part A" }],
  });
  const outline = within(screen.getByRole("navigation", { name: "On this page" }));
  expect(outline.getByRole("link", { name: "Part A" })).toHaveAttribute("href", "#a");
  expect(screen.getByRole("link", { name: "Up" })).toHaveAttribute("href", "/en/up");
  expect(head).toEqual({ title: "Title", description: "About it" });
});

test("only a reference with a PDF has a button, named after it and under the base path", async () => {
  const items = [{ title: "First", pdf: "/publications/files/a.pdf" }, { title: "Second" }];
  await show({ pieces: [{ kind: "references", items }] }, { site: { basePath: "/~lab" } });
  expect(screen.getByRole("link")).toHaveAccessibleName("PDF: First");
  expect(screen.getByRole("link")).toHaveAttribute("href", "/~lab/publications/files/a.pdf");
});

test("steps without a label are numbered", async () => {
  await show({ pieces: [{ kind: "steps", items: [{ title: "Plan" }, { label: "May", title: "Do" }] }] });
  expect(screen.getAllByRole("listitem").map((item) => item.textContent)).toEqual(["1.Plan", "MayDo"]);
});

test("a section draws the block that it offers, and a block that none offers leaves no gap", async () => {
  const pieces = ["tools", "gone"].map((name) => ({ kind: "offered", name, options: { count: 3 } }));
  const { container } = await show({ pieces }, { slots: { "::tools": ({ count }) => <p>{count} tools</p> } });
  expect([...container.querySelectorAll("[data-kind]")].map((piece) => piece.textContent)).toEqual([
    "3 tools",
  ]);
});

test("an inline block becomes text or a link in the page's language, or else stays as written", async () => {
  // The scene hands a slot's props back as its data.
  const inline = [
    { name: "cite", options: { text: "<Kiss> 2020", link: "/paper/a" } },
    { name: "cite", options: { text: "Bodo", link: "javascript:alert(1)" } },
    { name: "gone", options: {} },
  ];
  const html = `<p>${inline.map((_, index) => `<span data-block="${index}">key</span>`).join(", ")}</p>`;
  await show({ inline, pieces: [{ kind: "text", html }] }, { slots: { "::cite": () => null } });
  expect(screen.getByRole("link")).toHaveAttribute("href", "/en/paper/a");
  expect(screen.getByRole("link").parentElement).toHaveTextContent("<Kiss> 2020, Bodo, key");
});

test("untranslated Markdown is marked with its language, and its blocks with the page's", async () => {
  const pieces = [
    { kind: "text", html: "<p>Szöveg</p>" },
    { kind: "cards", items: [{ title: "Card" }] },
  ];
  await show({ lang: "hu", pieces });
  expect(screen.getByText("Szöveg").closest("[lang]")).toHaveAttribute("lang", "hu");
  expect(screen.getByText("Card").closest("[lang]")).toHaveAttribute("lang", "en");
});
