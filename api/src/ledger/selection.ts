import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from "kysely";
import { hashToken } from "../bonus/token";
import { ledgerCourse } from "../bonus/twins";
import type { TokenRow } from "./ledger";

/** The tokens that fit every given field. */
export interface Filter {
  token?: string;
  semester?: string;
  /** A course together with its twin. */
  courseId?: string;
  /** Only the tokens that were issued for this course id. */
  form?: string;
  label?: string;
  neptun?: string;
}

/** What may be changed at once: never the whole ledger. */
export type Selection = Filter & ({ token: string } | { semester: string });

type Tables = { bonus_tokens: TokenRow };
type Condition = (
  builder: ExpressionBuilder<Tables, "bonus_tokens">,
) => ExpressionWrapper<Tables, "bonus_tokens", SqlBool>;

export function selected({ token, courseId, form, semester, label, neptun }: Filter): Condition {
  const hash = token === undefined ? undefined : hashToken(token);
  const course = courseId === undefined ? undefined : ledgerCourse(courseId);
  // Kysely leaves out the fields that are undefined.
  return (builder) => builder.and({ hash, course, form, semester, label, neptun });
}
