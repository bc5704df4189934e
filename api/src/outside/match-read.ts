import { courseIdShape } from "../course-id";

/** The calls that an outside backend takes over from the sections. */
const WIRE_READS = {
  course: "/v1/data/education/:courseId",
  archivedCourse: "/v1/data/education/archive/:semester/:courseId",
  studentProjects: "/v1/data/student-projects",
  conference: "/v1/data/imsc-conference",
  member: "/v1/data/member/:userName",
  publications: "/v1/publications/:page",
  authorPublications: "/v1/publications/author/:userName/:page",
} as const;

export type ReadName = keyof typeof WIRE_READS;

export type ReadMatch =
  | { kind: "read"; name: ReadName; /** Encoded afresh from the checked parameters. */ path: string }
  | { kind: "invalid"; parameter: string }
  | { kind: "unknown" };

const NAME = /^[\p{L}\d][\p{L}\d._-]{0,63}$/u;
const PARAMETERS: Record<string, RegExp> = {
  ":semester": NAME,
  ":userName": NAME,
  ":page": /^\d{1,6}$/,
};

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return "";
  }
}

/** No parameter can lead the request to another path of the backend. */
export function matchRead(path: string, courseIds: string[]): ReadMatch {
  const shapes: Record<string, RegExp> = { ...PARAMETERS, ":courseId": courseIdShape(courseIds) };
  const segments = path.replace(/\/+$/, "").split("/").map(decode);
  for (const name of Object.keys(WIRE_READS) as ReadName[]) {
    const parts = WIRE_READS[name].split("/");
    const fits = (part: string, index: number): boolean =>
      part in shapes || part === segments[index]?.toLowerCase();
    if (parts.length !== segments.length || !parts.every(fits)) continue;

    const invalid = parts.find((part, index) => shapes[part]?.test(segments[index] ?? "") === false);
    if (invalid) return { kind: "invalid", parameter: invalid.slice(1) };
    return { kind: "read", name, path: segments.map(encodeURIComponent).join("/") };
  }
  return { kind: "unknown" };
}
