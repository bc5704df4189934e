import { Facts, Link, Slot, Text, type LoadedSlot } from "labsite/section";
import type { ReactNode } from "react";
import { CLASS_KINDS, type Course } from "../api/course";
import { useHeadings } from "./heading-language";

export function CourseFacts({ course, members }: { course: Course; members: LoadedSlot | null }): ReactNode {
  const t = useHeadings();
  const { type, semester, lang, staff, schedule } = course;

  const offered = [
    type && t(`type.${type}`),
    semester && t(`semester.${semester}`),
    lang && t(`taughtIn.${lang}`),
  ]
    .filter(Boolean)
    .map((line) => <div key={line}>{line}</div>);

  const lecturers = (members || staff.guests.length > 0) && (
    <>
      {members && <Slot slot={members} fallback={staff.members.join(", ")} />}
      {staff.guests.map(({ name, url }, index) => (
        <div key={index}>
          {url ? (
            <Link to={url}>
              <Text value={name} />
            </Link>
          ) : (
            <Text value={name} />
          )}
        </div>
      ))}
    </>
  );

  const classes = CLASS_KINDS.map((kind) => ({
    label: t(`facts.${kind}`),
    value:
      schedule[kind].length > 0 &&
      schedule[kind].map(({ time, place }, index) => (
        <div key={index}>
          <Text value={time} />
          {place && ", "}
          <Text value={place} />
        </div>
      )),
  }));

  return (
    <Facts
      facts={[
        { label: t("facts.course"), value: offered.length > 0 && offered },
        { label: t("facts.lecturers"), value: lecturers },
        ...classes,
      ]}
    />
  );
}
