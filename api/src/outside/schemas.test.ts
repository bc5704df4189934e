import fc from "fast-check";
import { courseSchema } from "./course-schema";
import { url } from "./loose";
import { memberSchema } from "./member-schema";
import { publicationsSchema } from "./publications-schema";
import { conferenceSchema, studentProjectsSchema } from "./topics-schemas";

const HOSTILE = '<p onclick="run()">Hi<script>run()</script><a href="javascript:run()">!</a></p>';
const CLEAN = "<p>Hi<a>!</a></p>";

test("a loosely typed member comes out in the site's own shape", () => {
  const member = {
    userName: "anna",
    name: " Kis Anna ",
    title: "",
    email: "anna@example.org",
    room: 412,
    tel: null,
  };
  const more = {
    activeMember: "0",
    showPublications: 1,
    displayPostion: "3",
    course_ids: "COURSE01",
    password: "x",
  };
  expect(memberSchema.parse({ ...member, ...more, short_bio: HOSTILE, courses: [{}] })).toEqual({
    userName: "anna",
    name: "Kis Anna",
    email: "anna (at) example.org",
    office: "412",
    activeMember: false,
    showPublications: true,
    displayPostion: 3,
    short_bio: CLEAN,
    course_ids: ["COURSE01"],
    courses: [],
    student_projects: [],
  });
});

test.each([undefined, null, "", [], {}, { lab: null }])(
  "a course whose schedule is %j has every list",
  (schedule) => {
    expect(
      courseSchema.parse({
        name: "A",
        code: "COURSE01",
        type: "MSc",
        semester: ["summer"],
        schedule,
        exams: null,
      }),
    ).toEqual({
      ...{ name: "A", code: "COURSE01", type: "msc", schedule: { lecture: [], practise: [], lab: [] } },
      ...{ topics: [], lecturers: [], requirements: [], timetable: [], homeworks: [], exams: [] },
      ...{ readings: [], previous_years: [] },
    });
  },
);

test("every HTML and URL field of a course, a project and a topic is made safe", () => {
  const link = { name: "A", title: "A", url: "javascript:run()" };
  const topic = { name: "A", description: HOSTILE, contact: link, references: link };
  const parsed = JSON.stringify([
    courseSchema.parse({
      ...{ ...link, code: "A", goal: HOSTILE, materials: HOSTILE, consultation: HOSTILE, lecturers: link },
      ...{ homeworks: { description: HOSTILE }, readings: { items: HOSTILE }, previous_years: HOSTILE },
    }),
    memberSchema.parse({ userName: "a", name: "A", web: link.url, image: link.url, student_projects: topic }),
    studentProjectsSchema.parse({ projects: topic }),
    conferenceSchema.parse({ description: HOSTILE, topics: topic }),
  ]);
  expect(parsed).not.toContain("run()");
  expect(parsed.split(CLEAN)).toHaveLength(11);
});

test("a publication's numbers become numbers, and its title stays text", () => {
  const paper = {
    id: 7,
    title: "On <b> & co",
    year: "2020",
    author: { nev: "A", username: null },
    fajlnev: "../x",
  };
  const page = { number_of_publications: "1", publications_per_page: "20", years: ["2020", null, "n.d."] };
  expect(publicationsSchema.parse({ ...page, publications: [{ ...paper, keywords: ["a", "b"] }] })).toEqual({
    number_of_publications: 1,
    publications_per_page: 20,
    years: [2020],
    publications: [{ id: "7", title: "On <b> & co", year: 2020, author: [{ nev: "A" }], keywords: "a, b" }],
  });
});

test.each([
  ["https://example.org/a?b=1#c", "https://example.org/a?b=1#c"],
  ["/member/anna", "/member/anna"],
  ["member/anna", "/member/anna"],
  ["data:text/html,x", undefined],
  ["http://", undefined],
])("the URL %s gives %s", (written, read) => expect(url.parse(written)).toBe(read));

test("however javascript: is spelt, a browser does not get it", () => {
  const noise = fc.constantFrom("", "", "", "\t", "\n", "\r", "\u0001", " ");
  const letters = [..."javascript:"].map((letter) =>
    fc.tuple(noise, fc.constantFrom(letter, letter.toUpperCase())),
  );
  fc.assert(
    fc.property(fc.tuple(...letters), (spelling) => {
      const read = url.parse(`${spelling.flat().join("")}run()`);
      expect(new URL(read ?? "", "https://example.org").protocol).toBe("https:");
    }),
    { seed: 1, numRuns: 500 },
  );
});
