import { callResource } from "labsite/testing";
import { members } from "../members/members.test-support";
import resource from "./member-resource";

const details = {
  position: 3,
  bio: "<p>Hello</p>",
  courseIds: ["ABCDEF01"],
  proposals: [{ name: "Fuzzing" }],
};
const read = (userName) =>
  callResource(resource, "/", {
    params: { userName },
    site: { basePath: "/~lab" },
    data: { "member-details": [{ ...members[0], ...details }] },
  });

test("a member is answered in the API's own field names", async () => {
  expect(await (await read("kiss")).json()).toEqual({
    userName: "kiss",
    name: "Dr. Anna Kiss",
    title: "Professor",
    email: "kiss (at) example.org",
    image: "https://example.org/~lab/assets/kiss.svg",
    office: "A.1",
    tel: "+36 1 555 0100",
    web: "https://example.org/~kiss",
    activeMember: true,
    showPublications: true,
    displayPostion: 3,
    short_bio: "<p>Hello</p>",
    course_ids: ["ABCDEF01"],
    courses: [],
    student_projects: [{ name: "Fuzzing" }],
  });
});

test.each([
  ["nobody", 404],
  ["constructor", 404],
  ["../site", 400],
  ["a".repeat(65), 400],
])("the user name %s gets %i and a message", async (userName, status) => {
  const reply = await read(userName);
  expect([reply.status, await reply.json()]).toEqual([status, { message: expect.any(String) }]);
});
