import { Text } from "labsite/section";
import type { ReactNode } from "react";
import type { CourseDate, ShownWhen } from "../api/course";
import { writeHours } from "../dates/hours";

export function Day({ when }: { when: ShownWhen }): ReactNode {
  return (
    <>
      <time dateTime={when.date}>{when.day}</time>
      {when.start && (
        <>
          , <bdi dir="ltr">{writeHours(when)}</bdi>
        </>
      )}
      {when.note && ` ${when.note}`}
    </>
  );
}

export function WrittenDay({ value }: { value: CourseDate | undefined }): ReactNode {
  return value?.when ? <Day when={value.when} /> : <Text value={value?.text} />;
}
