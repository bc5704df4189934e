import type { Section } from "labsite/section";

export default {
  name: "education",
  contract: 2,
  routes: [
    { path: "/education", module: "./overview/overview-route", query: ["filter"] },
    { path: "/education/:courseId", module: "./course/course-route" },
    { path: "/education/archive/:semester/:courseId", module: "./course/course-route" },
  ],
  resources: [
    { path: "/v1/data/education/:courseId", module: "./api/course-resource" },
    { path: "/v1/data/education/archive/:semester/:courseId", module: "./api/course-resource" },
    { path: "/education/:courseId/calendar.ics", module: "./calendar/calendar-resource" },
  ],
  opens: { "lecturer-names": "one" },
  slots: { "course-cards": "./catalog/course-cards-slot" },
  blocks: {
    courses: {
      module: "./catalog/course-cards-slot",
      options: { courseIds: { record: "course", list: true, required: true } },
    },
  },
  menu: [{ path: "/education", label: "menuEntry" }],
} satisfies Section;
