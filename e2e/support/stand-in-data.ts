/** Another lab's records, typed as loosely as a real backend types them, with script wherever it might run. */
const RUN = "window.scriptRan=true";
const html = (text: string) =>
  `<p onmouseover="${RUN}">${text}</p><script>${RUN}</script><img alt="" onerror="${RUN}"><a href="javascript:${RUN}">more</a>`;
const SCRIPT_URL = ` Java\tScript:${RUN}`;

export const course = (code: string, name: string) => ({
  name,
  code,
  type: "MSc",
  lang: null,
  description: `Pins </script><script>${RUN}</script> and wafers`,
  topics: "tumblers",
  goal: html("Open any padlock."),
  lecturers: [{ name: "Dr. Retesz Ottó", url: SCRIPT_URL }],
  schedule: { lecture: { time: "Friday 8:15-10:00", place: 12 }, lab: null },
  timetable: [{ date: "2031.03.07.", topic: "Raking", lecturer: "szucs", holiday: 0 }],
  homeworks: null,
  readings: [{ topic: "Keys", items: html("A history of keys") }],
  previous_years: "",
  internal_note: "not for visitors",
});

export const member = (userName: string) => ({
  userName,
  name: "Dr. Szűcs Dorottya",
  email: "locksmith@example.org",
  room: "Z.9",
  web: SCRIPT_URL,
  image: SCRIPT_URL,
  activeMember: 1,
  showPublications: "true",
  short_bio: html("Collects antique safes."),
  course_ids: "VIHIMA21",
  student_projects: [{ name: "A robot that picks locks", description: html("Build it.") }],
});

export const studentProjects = {
  projects: [
    {
      name: "Listening to safes",
      tags: "Acoustics",
      description: html("Bring a stethoscope."),
      group_size: 2,
      contact: { name: "Retesz Ottó", organization: null, url: SCRIPT_URL },
    },
    { name: "Printing keys", tags: ["Printing"], description: null, contact: [] },
  ],
};

export const conference = {
  description: html("Ten minutes on one lock."),
  topics: [
    { name: "Master key systems", code: 7, references: [{ title: "A locksmith's notes", url: SCRIPT_URL }] },
  ],
};

export function publications(page: number, total: number) {
  const all = Array.from({ length: total }, (_, index) => ({
    id: index,
    title: `Lock study ${index + 1} <img src=x onerror="${RUN}">`,
    year: index < 20 ? "2030" : 2029,
    author: [
      { nev: "Dorottya Szűcs", username: "szucs" },
      { nev: "Ottó Retesz", username: null },
    ],
    publication_detailes: "Journal of Latches",
    bibtext: `@misc{lock${index}}`,
    abstract: "",
    fajlnev: index === 0 ? `javascript:${RUN}` : null,
  }));
  return {
    number_of_publications: String(total),
    publications_per_page: "20",
    years: [...new Set(all.map(({ year }) => year))],
    publications: all.slice(page * 20, page * 20 + 20),
  };
}
