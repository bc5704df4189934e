import { screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage, renderSlot } from "labsite/testing";
import courseCardsSlot from "../catalog/course-cards-slot";
import { catalogs, groups } from "../course.test-support";
import overviewRoute from "./overview-route";

const cards = [
  { id: "AAAAAAAA-EN", name: "Alpha", type: { id: "bsc" }, semesters: ["fall"] },
  { id: "BBBBBBBB", name: "Beta", type: { id: "msc" }, semesters: ["spring"] },
  { id: "CCCCCCCC", name: "Gamma", type: { id: "msc" }, semesters: ["fall", "spring"] },
];
const show = (url = "/education", shown = cards, known = groups) =>
  renderPage(overviewRoute, {
    catalogs,
    url,
    data: { cards: shown, groups: known, overview: { past_courses: [] } },
  });
const names = () => screen.queryAllByRole("heading", { level: 3 }).map((heading) => heading.textContent);

test.each([
  ["", ["Alpha", "Beta", "Gamma"]],
  ["?filter=nonsense", ["Alpha", "Beta", "Gamma"]],
  ["?filter=msc", ["Beta", "Gamma"]],
  ["?filter=fall-semester", ["Alpha", "Gamma"]],
  ["?filter=spring-semester", ["Beta", "Gamma"]],
])("with the query %j, the grid has %j", async (query, expected) => {
  await show(`/education${query}`);
  expect(names()).toEqual(expected);
});

test("a second filter replaces the first", async () => {
  const { url } = await show("/education?filter=msc");
  await userEvent.click(screen.getByRole("link", { name: "#fall-semester" }));
  await waitFor(() => expect(names()).toEqual(["Alpha", "Gamma"]));
  expect(url()).toBe("/education?filter=fall-semester");
  expect(screen.getByRole("link", { current: true })).toHaveTextContent("#fall-semester");
});

test("a filter that matches nothing says so and offers the way back", async () => {
  await show("/education?filter=bprof");
  expect(screen.getByText("No current course matches this filter.")).toBeVisible();
  await userEvent.click(screen.getByRole("link", { name: "Show all courses" }));
  await waitFor(() => expect(names()).toHaveLength(3));
});

const filterNames = () =>
  within(screen.getByRole("navigation"))
    .getAllByRole("link")
    .map((link) => link.textContent);

test("a lab's own semesters are its filters, and types that no course has are none", async () => {
  const semesters = [
    { id: "t1", label: "Term 1" },
    { id: "t2", label: "Term 2" },
  ];
  const own = [
    { id: "CS101", name: "Alpha", semesters: ["t2"] },
    { id: "CS102", name: "Beta", semesters: [] },
  ];
  await show("/education?filter=t2-semester", own, { en: { ...groups.en, semesters } });
  expect(filterNames()).toEqual(["all", "Term 1", "Term 2"]);
  expect(names()).toEqual(["Alpha"]);
});

test("courses with neither a type nor a semester have no filters", async () => {
  await show("/education", [{ id: "CS101", name: "Alpha", semesters: [] }]);
  expect(screen.queryByRole("navigation")).toBeNull();
  expect(names()).toEqual(["Alpha"]);
});

test("a twin's tile shows 8 characters of its code and links to its whole id", async () => {
  await show();
  const tile = screen.getByRole("link", { name: /Alpha/ });
  expect(within(tile).getByText("AAAAAAAA")).toBeVisible();
  expect(tile).toHaveAttribute("href", "/en/education/AAAAAAAA-EN");
});

test("with no content, the page says that there is no course and has no filters", async () => {
  await show("/education", []);
  expect(screen.getByText("No course is offered at the moment.")).toBeVisible();
  expect(screen.queryByRole("link")).toBeNull();
});

test("a member's cards follow the given order, without unknown or repeated courses", async () => {
  const courseIds = ["CCCCCCCC", "NOSUCH00", "bbbbbbbb", "CCCCCCCC"];
  await renderSlot(courseCardsSlot, { courseIds }, { catalogs, data: { cards } });
  expect(names()).toEqual(["Gamma", "Beta"]);
});
