import { callResource } from "labsite/testing";
import { releaseOf, reply } from "../course.test-support";
import courseResource from "./course-resource";

const data = releaseOf(reply(), "/education/archive/2025-26-2/ABCDEF12");
const call = (params) => callResource(courseResource, "/", { data, params });

test("a published course is answered with its record", async () => {
  expect(await (await call({ courseId: "ABCDEF12", semester: "2025-26-2" })).json()).toEqual(reply());
});

test.each([
  [404, { courseId: "ABCDEF12" }],
  [404, { courseId: "ABCDEF12", semester: "constructor" }],
  [400, { courseId: "cards" }],
  [400, { courseId: "ABCDEF12", semester: "../.." }],
])("the answer is %i with a message for %j", async (status, params) => {
  const response = await call(params);
  expect([response.status, await response.json()]).toEqual([status, { message: expect.any(String) }]);
});
