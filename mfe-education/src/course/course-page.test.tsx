import { act, screen, waitFor, within } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import { catalogs, groups, reply } from "../course.test-support";
import courseRoute from "./course-route";

const slots = { "lecturer-names": ({ userNames, form }) => `${form}: ${userNames.join("+")}` };
const show = (course, scene = {}) =>
  renderPage(courseRoute, {
    catalogs,
    slots,
    params: { courseId: "ABCDEF12" },
    api: { get: () => Promise.resolve(course) },
    ...scene,
    data: {
      cards: [{ id: "ABCDEF12", name: "From the card" }],
      "course-paths": ["/education/ABCDEF12"],
      groups,
      ...scene.data,
    },
  });
const rowOf = (topic) => screen.getByRole("row", { name: new RegExp(topic) });

test("earlier rows are past, the next class stands out, and kinds are marked by a word", async () => {
  await show(reply());
  expect(screen.getAllByRole("row", { name: /\(past\)/ })).toEqual([rowOf("Opening")]);
  expect(screen.getByRole("row", { current: "date" })).toBe(rowOf("Overflows"));
  expect(rowOf("Overflows")).toHaveTextContent(/Thu 4 Mar 2027.*exercise.*short: bela\+anna/);
  expect(rowOf("Day off")).toHaveTextContent("holiday");
  expect(rowOf("Mid-term")).toHaveTextContent("exam");
  expect(rowOf("Guest talk")).toHaveTextContent("to be announced");
});

test("the next class, deadline and exam are at the top, with their time and room", async () => {
  await show(reply());
  const next = within(screen.getByRole("region", { name: "What comes next" }));
  expect(next.getAllByRole("definition").map((item) => item.textContent)).toEqual([
    "Overflows",
    "Thu 4 Mar 2027, 14:15–16:00, A.2",
    "Parser",
    "Sun 21 Mar 2027",
    "Mid-term",
    "Mon 29 Mar 2027, 10:15–12:00, A.1",
  ]);
});

test("while the page is open, a class stops being the next once it has ended", async () => {
  jest.useFakeTimers({ now: new Date("2027-03-04T14:59:00Z"), advanceTimers: true });
  try {
    await show(reply(), { today: "2027-03-04" });
    expect(screen.getByText("Next class")).toBeVisible();
    act(() => jest.advanceTimersByTime(3 * 60_000));
    expect(screen.queryByText("Next class")).toBeNull();
    expect(screen.queryByRole("row", { current: "date" })).toBeNull();
  } finally {
    jest.useRealTimers();
  }
});

test("an archive has its banner, and no past row, next event or calendar", async () => {
  const get = jest.fn().mockResolvedValue(reply());
  await show(null, { lang: "hu", api: { get }, params: { courseId: "ABCDEF12", semester: "2026-27-2" } });
  expect(get).toHaveBeenCalledWith("/v1/data/education/archive/2026-27-2/ABCDEF12");
  expect(screen.getByText("Archívum - 2026-27-2")).toBeVisible();
  expect(screen.queryByText(/elmúlt|következő|naptár/i)).toBeNull();
});

test("a course with no lecturers gets those of its timetable, once each", async () => {
  await show(reply());
  expect(screen.getByText("full: anna+bela+guest")).toBeVisible();
});

test("a course that lists lecturers shows only those", async () => {
  await show(reply({ lecturers: [{ name: "Dr. Kiss Anna", url: "/member/anna" }] }));
  expect(screen.getByRole("link", { name: "Dr. Kiss Anna" })).toHaveAttribute("href", "/en/member/anna");
  expect(screen.queryByText(/full:/)).toBeNull();
});

test("when no section knows the members, lecturers are shown by their ids", async () => {
  await show(reply(), { slots: {} });
  expect(rowOf("Overflows")).toHaveTextContent("bela, anna");
});

test.each([
  ["hu", "hu", "Ütemterv"],
  ["hu", undefined, "Ütemterv"],
  ["hu", "en", "Schedule"],
  ["en", "hu", "Schedule"],
])("on a %s page, a course in %s has the heading %s", async (lang, courseLang, name) => {
  await show(reply({ lang: courseLang }), { lang });
  const marked = screen.getByRole("heading", { name }).closest("[lang]");
  expect(marked).toHaveAttribute("lang", name === "Schedule" ? "en" : "hu");
});

test.each([
  [false, 2],
  [true, 0],
])("when outsideApi is %s, there are %i calendar links", async (outsideApi, count) => {
  await show(reply(), { site: { outsideApi } });
  expect(screen.queryAllByRole("link", { name: /calendar/ })).toHaveLength(count);
});

test("the head names the course and describes it as data", async () => {
  const { head } = await show(reply());
  expect(head).toMatchObject({
    title: "Safe Programs (ABCDEF12)",
    description: "How not to crash.",
    jsonLd: { "@type": "Course", courseCode: "ABCDEF12", url: "https://example.org/en/education/ABCDEF12" },
  });
});

test.each([
  ["hu", "Magyar nyelven", "2027. márc. 4., csütörtök"],
  ["en", "Taught in Hungarian", "Thu 4 Mar 2027"],
])("a %s page names the course's language and its days", async (lang, taughtIn, day) => {
  await show(reply({ lang: "hu" }), { lang });
  expect(screen.getByText(taughtIn)).toBeVisible();
  expect(rowOf("Overflows")).toHaveTextContent(day);
});

test("a lab's own type and semesters are named by their labels, in an archive's banner too", async () => {
  const own = (...labels) => labels.map((label) => ({ id: label.toLowerCase(), label }));
  await show(reply({ type: "graduate", semesters: ["autumn", "spring"] }), {
    params: { courseId: "ABCDEF12", semester: "2026-27-3" },
    data: { groups: { en: { types: own("Graduate"), semesters: own("Autumn", "Winter", "Spring") } } },
  });
  expect(screen.getByText("Course").nextSibling).toHaveTextContent("GraduateAutumnSpring");
  expect(screen.getByText("Archive - 2026-27-3 (Spring)")).toBeVisible();
});

test("an id in another letter case leads to the course's own address", async () => {
  const scene = { params: { courseId: "ME-352B" }, data: { "course-paths": ["/education/me-352b"] } };
  await expect(show(reply({ url: "/education/me-352b" }), scene)).rejects.toThrow("/education/me-352b");
});

test("where every course has an eight-character code, another id redirects without a call", async () => {
  const get = jest.fn();
  await expect(show(null, { api: { get }, params: { courseId: "short" } })).rejects.toThrow(
    "/page-not-found",
  );
  expect(get).not.toHaveBeenCalled();
});

test("a course that cannot be loaded redirects", async () => {
  await expect(show(null, { api: {} })).rejects.toThrow("/page-not-found");
});

test.each([
  ["abcdef12", "/education/ABCDEF12"],
  ["ABCDEF12", "/page-not-found"],
])("when %s cannot be loaded and ABCDEF12 is listed, it redirects to %s", async (courseId, target) => {
  const data = { "course-paths": ["/education/ABCDEF12"] };
  await expect(show(null, { api: {}, data, params: { courseId } })).rejects.toThrow(target);
});

test("a slow course shows its name and a spinner, then its record", async () => {
  let arrive;
  await show(new Promise((resolve) => (arrive = resolve)));
  expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent("From the card");
  expect(screen.getByRole("status")).toHaveTextContent("Loading");
  await act(async () => arrive(reply()));
  expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent("Safe Programs ABCDEF12");
  expect(screen.queryByRole("status")).toBeNull();
});

test("a slow course that then fails leads to the not-found page", async () => {
  let fail;
  const get = jest
    .fn()
    .mockResolvedValue(reply())
    .mockReturnValueOnce(new Promise((_, reject) => (fail = reject)));
  const { url } = await show(null, { api: { get } });
  await act(async () => fail(new Error("down")));
  await waitFor(() => expect(url()).toBe("/page-not-found"));
});
