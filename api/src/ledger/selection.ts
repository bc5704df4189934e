import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from "kysely";
import { hashToken } from "../bonus/token";
import { ledgerCourse } from "../bonus/twins";
import type { TokenRow } from "./ledger";

/** The tokens that fit every given field. It always names a token or a semester. */
export type Selection = ({ token: string } | { semester: string }) & {
  token?: string;
  semester?: string;
  courseId?: string;
  label?: string;
  neptun?: string;
};

type Tables = { bonus_tokens: TokenRow };
type Filter = (
  builder: ExpressionBuilder<Tables, "bonus_tokens">,
) => ExpressionWrapper<Tables, "bonus_tokens", SqlBool>;

export function selected({ token, courseId, semester, label, neptun }: Selection): Filter {
  const hash = token === undefined ? undefined : hashToken(token);
  const course = courseId === undefined ? undefined : ledgerCourse(courseId);
  // Kysely leaves out the fields that are undefined.
  return (builder) => builder.and({ hash, course, semester, label, neptun });
}
