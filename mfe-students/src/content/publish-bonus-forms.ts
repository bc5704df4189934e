import { field, z, type PublishContext } from "labsite/content";
import { baseCourse } from "../bonus/twin-forms";
import { bonusPath } from "../paths";
import { BONUS_FORM, BONUS_SETUP, COURSE } from "./records";

const courseId = field
  .text()
  .transform((id) => id.toUpperCase())
  .pipe(
    z.string().regex(/^[A-Z\d]{8}(-[A-Z\d]{2})?$/, "Expected a course id such as ABCDEF01 or ABCDEF01-EN"),
  );

export const bonusSchema = z.strictObject({
  forms: field.list(z.strictObject({ course: courseId, closed: field.flag().default(false) })),
});

export async function publishBonusForms({ read, out }: PublishContext): Promise<void> {
  const file = await read.yaml("bonus", bonusSchema);
  const written = file?.value.forms ?? [];
  // Twins take the same tokens, so closing one form while the other stays open would close nothing.
  const closed = new Set(written.filter((form) => form.closed).map(({ course }) => baseCourse(course)));
  const forms = written.map(({ course }) => ({ course, closed: closed.has(baseCourse(course)) }));

  out.data("bonus", { forms });
  const list = file?.at() ?? { file: "students/bonus.yaml", line: 1 };
  out.provide(BONUS_SETUP, "site", { path: bonusPath(":courseId"), file: list.file }, list);
  if (!file) return;
  forms.forEach(({ course, closed }, index) => {
    const place = file.at("forms", index, "course");
    out.refer(COURSE, course, place);
    out.provide(BONUS_FORM, course, { closed }, place);
    out.page(bonusPath(course), { unlisted: true });
  });
}
