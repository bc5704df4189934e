import { PagePart, RichText, useSite, useToday } from "labsite/section";
import type { ReactNode } from "react";
import type { CourseAddress } from "../api/course-address";
import { courseEvents, nextEvents } from "../calendar/course-events";
import { useClock } from "../dates/use-clock";
import { CalendarLinks } from "./calendar-links";
import { ComingNext } from "./coming-next";
import { CourseFacts } from "./course-facts";
import { Exams, Goal, Homework, HtmlList, Readings, Requirements } from "./course-lists";
import styles from "./course-details.module.css";
import { useHeadings } from "./heading-language";
import type { LoadedCourse } from "./load-course";
import { Timetable } from "./timetable";

export function CourseDetails({
  address,
  loaded,
}: {
  address: CourseAddress;
  loaded: LoadedCourse;
}): ReactNode {
  const t = useHeadings();
  const { outsideApi } = useSite();
  const now = useToday();
  const clock = useClock();
  const { course, rowLecturers } = loaded;
  const { goal, summary, topics, materials, consultation, timetable, previousYears } = course;
  // In an archive nothing is past, and nothing comes next.
  const today = address.semester ? null : now;
  const events = courseEvents(course);
  const next = today ? nextEvents(events, clock?.startsWith(today) ? clock : today) : [];
  const nextRow = next.find(({ kind }) => kind === "class")?.row;

  const parts: Record<string, ReactNode> = {
    goal: (goal || summary || topics.length > 0) && <Goal course={course} />,
    materials: materials && <RichText html={materials} />,
    requirements: course.requirements.length > 0 && <Requirements course={course} />,
    consultation: consultation && <RichText html={consultation} />,
    timetable: timetable.length > 0 && (
      <Timetable rows={timetable} lecturers={rowLecturers} today={today} next={nextRow} />
    ),
    homework: course.homeworks.length > 0 && <Homework course={course} />,
    exams: course.exams.length > 0 && <Exams course={course} />,
    readings: course.readings.length > 0 && <Readings course={course} />,
    "previous-years": previousYears.length > 0 && <HtmlList items={previousYears} />,
  };

  return (
    <>
      <div className={styles.summary}>
        <CourseFacts loaded={loaded} />
        {next.length > 0 && <ComingNext events={next} />}
        {today && !outsideApi && events.length > 0 && <CalendarLinks courseId={address.courseId} />}
      </div>
      {Object.entries(parts).map(
        ([id, body]) =>
          body && (
            <PagePart key={id} id={id} title={t(`part.${id}`)}>
              {body}
            </PagePart>
          ),
      )}
    </>
  );
}
