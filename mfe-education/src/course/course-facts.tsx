import { Facts, Link, Slot, Text } from "labsite/section";
import type { ReactNode } from "react";
import { capitalize } from "../api/capitalize";
import { CLASS_KINDS } from "../api/own-reply";
import { useHeadings } from "./heading-language";
import type { LoadedCourse } from "./load-course";

export function CourseFacts({ loaded }: { loaded: LoadedCourse }): ReactNode {
  const t = useHeadings();
  const { course, members, lang } = loaded;
  const { staff, schedule } = course;

  const offered = loaded.offered.map((line, index) => (
    <div key={index}>
      <Text
        value={
          "label" in line ? line.label : capitalize(t(line.key, { language: line.language ?? "" }), lang)
        }
      />
    </div>
  ));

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
