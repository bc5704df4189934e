import {
  localized,
  translated,
  writtenIn,
  type Parsed,
  type Place,
  type PublishContext,
} from "labsite/content";
import { apiPath, calendarPath, coursePath, readAddress, type CourseAddress } from "../api/course-address";
import { cardOf } from "./card-of";
import { checkDates, firstTimeIn } from "./check-dates";
import { courseSchema, type CourseFile } from "./course-schema";
import { checkGroups, groupsOf, labGroups, type LabGroups } from "./groups-of";
import { replyOf } from "./reply-of";
import { COURSE, MEMBER } from "./records";

const LAYOUT = /^(?:courses|archive\/(?<semester>[^/]+))\/(?<courseId>[^/]+)$/;
/** The archive and the student projects have these addresses, even on a site that has neither yet. */
const RESERVED_IDS = ["archive", "projects"];

/** Ids have no language. Numbers in them count, so CS20 comes before CS101. */
const byId = new Intl.Collator("en", { numeric: true }).compare;

interface Found {
  address: CourseAddress;
  file: Parsed<CourseFile>;
}

async function readCourses({ read, report, out }: PublishContext, lab: LabGroups): Promise<Found[]> {
  const found: Found[] = [];
  const firstPlaces = new Map<string, Place>();
  for (const path of [...(await read.list("courses", "yaml")), ...(await read.list("archive", "yaml"))]) {
    const file = await read.yaml(path, courseSchema);
    const place = file?.at() ?? { file: `education/${path}.yaml`, line: 1 };
    const address = readAddress(LAYOUT.exec(path)?.groups ?? {});
    const first = firstPlaces.get(path.toLowerCase());
    if (!address) {
      report.error(
        place,
        "The file's name and folder do not name a course",
        "Save it as courses/ID.yaml or archive/SEMESTER/ID.yaml. Each is up to 40 letters without accents, " +
          "digits, dots and hyphens, such as CS101 and 2025-26-2.",
      );
    } else if (RESERVED_IDS.includes(address.courseId.toLowerCase())) {
      report.error(place, `The id "${address.courseId}" is the address of another page`, "Rename the file.");
    } else if (first) {
      report.error(place, `Its name differs from ${first.file} only in letter case`, "Rename one of them.");
    } else {
      firstPlaces.set(path.toLowerCase(), place);
      if (file) found.push({ address, file });
      // An invalid file has been reported. Its course still exists, so naming it is no second fault.
      const own = file ? groupsOf(file.value, lab).semesters : [];
      const semesters = own.map((semester) => lab.semesters.indexOf(semester) + 1);
      if (!address.semester) out.provide(COURSE, address.courseId, { semesters, anyCase: true }, place);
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

function publishCourse(
  { out, lookup }: PublishContext,
  { address, file: { value: course, at } }: Found,
  lab: LabGroups,
): void {
  const { courseId, semester } = address;
  const path = coursePath(address);
  out.data(
    path,
    localized((lang) => replyOf(course, address, lang, { lookup, lab })),
  );
  out.page(path, {}, at());
  out.resource(apiPath(address));
  if (!semester) out.resource(calendarPath(courseId), { ownApiOnly: true });
  out.search({
    group: translated(semester ? "search.archive" : "search.courses"),
    path,
    title: writtenIn(course.name, course.lang),
    detail: semester ? `${courseId} · ${semester}` : courseId,
    // An archived course would repeat each hit of the current one.
    keywords: semester ? [] : [course],
  });
}

/** Without `known`, the lab's types and semesters could not be read, so no course is judged by them. */
export async function publishCourses(context: PublishContext, known: LabGroups | null): Promise<void> {
  const lab = known ?? labGroups({ types: [], semesters: [] });
  const courses = await readCourses(context, lab);
  for (const course of courses) {
    if (known) checkGroups(course.file, known, context.report, Boolean(course.address.semester));
    checkDates(course.file, context.report);
    const firstTime = !course.address.semester && firstTimeIn(course.file.value);
    if (firstTime) context.out.localTime(course.file.at(...firstTime));
    referToMembers(context, course);
    publishCourse(context, course, lab);
  }

  const rank = (type: LabGroups["types"][number] | undefined): number =>
    type ? lab.types.indexOf(type) : lab.types.length;
  const cards = courses
    .filter(({ address }) => !address.semester)
    .map(({ address, file }) => cardOf(file.value, address.courseId, groupsOf(file.value, lab)))
    .sort((a, b) => rank(a.type) - rank(b.type) || byId(a.id, b.id));
  context.out.data("cards", cards);
  context.out.data(
    "course-paths",
    courses.map(({ address }) => coursePath(address)),
  );
}
