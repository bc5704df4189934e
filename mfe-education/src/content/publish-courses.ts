import { localized, translated, type Parsed, type PublishContext } from "labsite/content";
import { apiPath, calendarPath, coursePath, readAddress, type CourseAddress } from "../api/course-address";
import { COURSE_TYPES } from "../catalog/course-card";
import { cardOf } from "./card-of";
import { checkDates, firstTimeIn } from "./check-dates";
import { courseSchema, type CourseFile } from "./course-schema";
import { replyOf } from "./reply-of";
import { semesterNumbers } from "./semesters";
import { COURSE, MEMBER } from "./records";

const LAYOUT = /^(?:courses|archive\/(?<semester>[^/]+))\/(?<courseId>[^/]+)$/;

interface Found {
  address: CourseAddress;
  file: Parsed<CourseFile>;
}

async function readCourses({ read, report, out }: PublishContext): Promise<Found[]> {
  const found: Found[] = [];
  for (const path of [...(await read.list("courses", "yaml")), ...(await read.list("archive", "yaml"))]) {
    const file = await read.yaml(path, courseSchema);
    const address = readAddress(LAYOUT.exec(path)?.groups ?? {});
    if (file && address) found.push({ address, file });
    else if (file)
      report.error(
        file.at(),
        "The file's name and folder do not name a course",
        "Save it as courses/ID.yaml or archive/SEMESTER/ID.yaml. An id is 8 letters or digits, and may end " +
          "in a hyphen and 2 more; a semester is letters, digits and hyphens, such as 2025-26-2.",
      );
    // An invalid file has been reported. Its course still exists, so naming it is no second fault.
    if (address && !address.semester) {
      const place = file?.at() ?? { file: `education/${path}.yaml`, line: 1 };
      out.provide(COURSE, address.courseId, { semesters: semesterNumbers(file?.value.semester) }, place);
    }
  }
  return found;
}

function referToMembers({ out }: PublishContext, { address, file: { value, at } }: Found): void {
  const options = { mustBeActive: !address.semester };
  value.lecturers.forEach((id, index) => out.refer(MEMBER, id, at("lecturers", index), options));
  value.timetable.forEach(({ lecturer }, row) =>
    lecturer.forEach((id, index) => out.refer(MEMBER, id, at("timetable", row, "lecturer", index), options)),
  );
}

function publishCourse({ out, lookup }: PublishContext, { address, file: { value: course } }: Found): void {
  const { courseId, semester } = address;
  const path = coursePath(address);
  out.data(
    path,
    localized((lang) => replyOf(course, address, lang, lookup)),
  );
  out.page(path);
  out.resource(apiPath(address));
  if (!semester) out.resource(calendarPath(courseId), { ownApiOnly: true });
  out.search({
    group: translated(semester ? "search.archive" : "search.courses"),
    path,
    title: cardOf(course, courseId).name,
    detail: semester ? `${courseId} · ${semester}` : courseId,
    // An archived course would repeat each hit of the current one.
    keywords: semester ? [] : [course],
  });
}

export async function publishCourses(context: PublishContext): Promise<void> {
  const courses = await readCourses(context);
  for (const course of courses) {
    checkDates(course.file, context.report);
    const firstTime = !course.address.semester && firstTimeIn(course.file.value);
    if (firstTime) context.out.localTime(course.file.at(...firstTime));
    referToMembers(context, course);
    publishCourse(context, course);
  }

  const cards = courses
    .filter(({ address }) => !address.semester)
    .map(({ address, file }) => cardOf(file.value, address.courseId))
    .sort((a, b) => COURSE_TYPES.indexOf(a.type) - COURSE_TYPES.indexOf(b.type));
  context.out.data("cards", cards);
  context.out.data(
    "course-paths",
    courses.map(({ address }) => coursePath(address)),
  );
}
