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

test.each([
  ["fills", { "course-cards": ({ courseIds }) => <p>Card of {courseIds}</p> }, "Card of C1"],
  ["does not fill", {}, "C1"],
])("when a section %s the course cards, the courses still show", async (_, slots, text) => {
  await show({ pieces: [{ kind: "courses", items: ["C1"] }] }, { slots });
  expect(screen.getByText(text)).toBeInTheDocument();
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
