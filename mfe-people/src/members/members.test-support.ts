import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";

export const catalogs = { en, hu };

const portrait = { src: "/assets/kiss.svg", widths: [], width: 400, height: 400, alt: "" };
const current = { active: true, showPublications: true };

/** In display order, as a release has them. */
export const members = [
  {
    ...current,
    userName: "kiss",
    name: "Dr. Anna Kiss",
    shortName: "Kiss A.",
    initials: "AK",
    role: "Professor",
    email: "kiss (at) example.org",
    office: "A.1",
    phone: "+36 1 555 0100",
    web: "https://example.org/~kiss",
    portrait,
  },
  {
    ...current,
    userName: "bodo",
    name: "Örs Bodó",
    shortName: "Bodó Ö.",
    initials: "ÖB",
    showPublications: false,
  },
  {
    ...current,
    userName: "nagy",
    name: "Pál Nagy",
    shortName: "Nagy P.",
    initials: "PN",
    role: "Lecturer",
    active: false,
    now: "Acme Ltd",
  },
];

export const scene = { catalogs, data: { members } };
