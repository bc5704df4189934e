import type { ReactNode } from "react";
import { Link } from "labsite/section";
import type { LecturerForm } from "../slots";
import type { Lecturer } from "./lecturer-rules";

export interface LecturerNamesData {
  form: LecturerForm;
  lecturers: Lecturer[];
  /** Between the short names. */
  separator: string;
}

export function LecturerNames({
  data: { form, lecturers, separator },
}: {
  data: LecturerNamesData;
}): ReactNode {
  if (form === "short") return lecturers.map(({ name }) => name).join(separator);
  return (
    <ul>
      {lecturers.map(({ name, url }, index) => (
        <li key={index}>{url ? <Link to={url}>{name}</Link> : name}</li>
      ))}
    </ul>
  );
}
