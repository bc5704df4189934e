import { act, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage } from "labsite/testing";
import { catalogs } from "../catalogs.test-support";
import route from "./projects-route";

const projects = [
  {
    name: "Fuzzing",
    tags: ["IoT", "C++"],
    description: '<p class="hidden">R&amp;D on <b>routers</b></p>',
    group_size: "1-2",
    contact: [{ name: "Dr. Szűcs Anna", organization: "The lab", url: "/member/anna" }],
  },
  { name: "Honeypots", tags: ["IoT", "C"], contact: [] },
  { name: "Honeypots", tags: [], contact: [] },
];

const show = (scene = {}) =>
  renderPage(route, {
    catalogs,
    url: "/education/projects",
    data: { "projects-page": {} },
    api: { get: async () => ({ projects }) },
    ...scene,
  });
const names = () => screen.queryAllByRole("heading", { level: 2 }).map((heading) => heading.textContent);
const tag = (name) => within(screen.getByRole("navigation", { name: "Tags" })).getByRole("link", { name });

test.each([
  ["2026-11-30", 2026],
  ["2026-12-01", 2027],
  ["2027-01-12", 2027],
])("on %s, the title's year is %i", async (today, year) => {
  const { head } = await show({ today, lang: "hu" });
  expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(`Önálló labor témák - ${year}`);
  expect(head.title).toBe(`Önálló labor témák - ${year}`);
});

test("a tag narrows the list through the URL, and All resets it", async () => {
  const { url } = await show();
  await userEvent.click(tag("C"));
  await waitFor(() => expect([url(), names()]).toEqual(["/education/projects?tag=c", ["Honeypots"]]));
  expect(tag("C")).toHaveAttribute("aria-current");
  await userEvent.click(tag("All"));
  await waitFor(() => expect(names()).toHaveLength(3));
});

test.each([
  ["szucs FUZZ", ["Fuzzing"]],
  ["r&d", ["Fuzzing"]],
  ["hidden", []],
])("typing %j shows %j", async (text, expected) => {
  await show();
  await userEvent.type(screen.getByRole("searchbox"), text);
  await waitFor(() => expect(names()).toEqual(expected));
});

test("when nothing matches, the way back also empties the field", async () => {
  const { url } = await show({ url: "/education/projects?tag=iot" });
  await userEvent.type(screen.getByRole("searchbox"), "zzz");
  await waitFor(() => expect(url()).toBe("/education/projects?tag=iot&q=zzz"));
  await userEvent.click(screen.getByRole("link", { name: "Clear the filter" }));
  await waitFor(() => expect(screen.getByRole("searchbox")).toHaveValue(""));
  expect(names()).toHaveLength(3);
});

test("with a reply that has no ids, namesakes still get a link each", async () => {
  await show();
  expect(screen.getAllByRole("link", { name: /^Link to/ }).map((link) => link.hash)).toEqual([
    "#topic-fuzzing",
    "#topic-honeypots",
    "#topic-honeypots_2",
  ]);
});

test("with a slow reply, a spinner comes first, and then the linked topic, marked", async () => {
  let answer;
  await show({
    url: "/education/projects#topic-honeypots",
    api: { get: () => new Promise((resolve) => (answer = resolve)) },
  });
  expect(screen.getByRole("status")).toHaveTextContent("Loading");
  await act(async () => answer({ projects }));
  expect([...document.querySelectorAll("[data-linked]")].map(({ id }) => id)).toEqual(["topic-honeypots"]);
});

test("after a failed call, Retry brings the list", async () => {
  await show({
    api: { get: jest.fn().mockRejectedValueOnce(new Error("down")).mockResolvedValue({ projects }) },
  });
  expect(screen.getByRole("alert")).toHaveTextContent("The topics could not be loaded.");
  await userEvent.click(screen.getByText("Retry"));
  await waitFor(() => expect(names()).toHaveLength(3));
});

test("a lab with no topics says so", async () => {
  await show({ api: { get: async () => ({ projects: [] }) } });
  expect(screen.getByText("No topics have been announced yet.")).toBeVisible();
});
