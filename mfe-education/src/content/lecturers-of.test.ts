import { lecturersOf } from "./lecturers-of";

const lookup = () => new Map([["kiss", { name: { hu: "Dr. Kiss Anna", en: "Dr. Anna Kiss" } }]]);
const kiss = { name: "Dr. Anna Kiss", url: "/member/kiss" };
const guest = { name: "A. Guest" };
const course = { lecturers: [], guests: [], timetable: [{ lecturer: ["kiss"] }, { lecturer: ["kiss"] }] };

test.each([
  ["names a member", { lecturers: ["kiss"] }, [kiss]],
  ["names only a guest", { guests: [guest] }, [kiss, guest]],
  ["names nobody", {}, []],
])("a course that %s lists %j as its lecturers", (_, written, lecturers) => {
  expect(lecturersOf({ ...course, ...written }, "en", lookup)).toMatchObject({
    lecturers,
    staff: { members: ["kiss"] },
  });
});

test("while no section provides members, a user name stands in, with no link", () => {
  const { lecturers } = lecturersOf({ ...course, lecturers: ["kiss"] }, "en", () => null);
  expect(lecturers).toEqual([{ name: "kiss" }]);
});
