import type { Backend } from "@labsite/renderer";
import { z } from "zod";
import { studentIdIn } from "../bonus/read-records";
import { readSubmission } from "../bonus/read-submission";
import { failure, invalidSubmission } from "../replies";
import { backendBase } from "./backend-base";
import { callBackend, messageSchema } from "./call-backend";
import { courseSchema } from "./course-schema";
import { ifReadable, text } from "./loose";
import { matchRead, type ReadName } from "./match-read";
import { memberSchema } from "./member-schema";
import { publicationsSchema } from "./publications-schema";
import { conferenceSchema, studentProjectsSchema } from "./topics-schemas";

const SCHEMAS: Record<ReadName, z.ZodType<object>> = {
  course: courseSchema,
  archivedCourse: courseSchema,
  studentProjects: studentProjectsSchema,
  conference: conferenceSchema,
  member: memberSchema,
  publications: publicationsSchema,
  authorPublications: publicationsSchema,
};

const bonusSchema = z.object({
  status: text,
  message: ifReadable(messageSchema),
  tokenCourse: ifReadable(text),
});

export function createOutsideBackend(apiUrl: string, log: (line: string) => void): Backend {
  const base = backendBase(apiUrl);
  const reportFor = (path: string) => (cause: string) => log(`The backend failed on ${path}: ${cause}`);

  return {
    async read(path, lang, records) {
      const match = matchRead(path, Object.keys(records("course") ?? {}));
      if (match.kind === "unknown") return null;
      if (match.kind === "invalid") return failure(400, `The ${match.parameter} is not valid.`);
      return callBackend({
        request: { url: base + match.path, params: { lang }, maxRedirects: 3 },
        schema: SCHEMAS[match.name],
        report: reportFor(match.path),
      });
    },

    async redeem({ body, address, records, outsidePath }) {
      const studentId = studentIdIn(records);
      const data = readSubmission(body, studentId);
      if (!data) return invalidSubmission(studentId);
      // A redirect would turn the POST into a GET, whose reply says nothing about the point.
      const options = { method: "POST", maxRedirects: 0, headers: { "x-forwarded-for": address } };
      return callBackend({
        request: { url: base + outsidePath, data, ...options },
        schema: bonusSchema,
        report: reportFor(outsidePath),
      });
    },

    close: () => Promise.resolve(),
  };
}
