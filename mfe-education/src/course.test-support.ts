import en from "../assets/i18n/en.json";
import hu from "../assets/i18n/hu.json";
import { DEFAULT_GROUPS } from "./catalog/course-groups";

export const catalogs = { hu, en };
export const groups = { hu: DEFAULT_GROUPS, en: DEFAULT_GROUPS };

/** A reply with only the wire format's fields. 1 March 2027, the tests' today, is a Monday. */
export const reply = (changes = {}) => ({
  name: "Safe Programs",
  code: "ABCDEF12",
  description: "How not to crash.",
  topics: [],
  lecturers: [],
  requirements: [],
  schedule: {
    lecture: [{ time: "Monday 10:15-12:00", place: "A.1" }],
    practise: [{ time: "csütörtök 14:15–16:00", place: "A.2" }],
    lab: [],
  },
  timetable: [
    { date: "2027.02.22.", topic: "Opening", lecturer: "anna" },
    { date: "2027.03.01.", topic: "Day off", holiday: true },
    { date: "2027. 03. 04.", topic: "Overflows", lecturer: ["bela", "anna"], exercise: true },
    { date: "2027.03.29", topic: "Mid-term", lecturer: "anna", exam: true },
    { date: "to be announced", topic: "Guest talk", lecturer: "guest" },
  ],
  homeworks: [{ hw: "Parser", deadlines: ["2027.03.21.", "2027.03.28. (late)"] }],
  exams: [{ type: "Final", date: "2027.06.02. 10:00", place: "A.3" }],
  readings: [],
  previous_years: [],
  ...changes,
});

export const releaseOf = (course, path = "/education/ABCDEF12") => ({
  "course-paths": [path],
  [path]: course,
});
