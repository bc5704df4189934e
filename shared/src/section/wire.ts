/**
 * The replies of the eight API calls, in the API's own spelling. The server checks and sanitises
 * an outside backend's replies, so sections always get these shapes: lists are present, numbers
 * are numbers, and an empty optional field is absent.
 */
import type { Html, Language, Phrase } from "./language";

/** A lab may define its own ids in place of the defaults. Contract 1 knew only those. */
type OwnIdOr<Default> = LabsiteContract extends { version: 2 } ? string : Default;

export interface CourseReply {
  name: Phrase;
  code: string;
  url?: string;
  type?: OwnIdOr<"bsc" | "msc" | "bprof" | "elective">;
  semester?: OwnIdOr<"spring" | "fall" | "both">;
  lang?: Language;
  icon?: string;
  description?: Phrase;
  summary?: Phrase;
  topics: Phrase[];
  goal?: Html;
  lecturers: { name: Phrase; url?: string }[];
  materials?: Html;
  consultation?: Html;
  requirements: { period: Phrase; task: Phrase }[];
  schedule: Record<"lecture" | "practise" | "lab", { time: Phrase; place?: Phrase }[]>;
  timetable: {
    date: Phrase;
    topic: Phrase;
    lecturer?: string | string[];
    holiday?: boolean;
    exercise?: boolean;
    exam?: boolean;
  }[];
  homeworks: { hw: Phrase; description?: Html; deadlines: Phrase[] }[];
  exams: { type: Phrase; date?: Phrase; place?: Phrase }[];
  readings: { topic: Phrase; items: Html[] }[];
  previous_years: Html[];
}

export interface MemberReply {
  userName: string;
  name: Phrase;
  title?: Phrase;
  /** Always with `(at)`. */
  email?: string;
  image?: string;
  office?: Phrase;
  tel?: string;
  web?: string;
  activeMember: boolean;
  showPublications: boolean;
  displayPostion?: number;
  short_bio?: Html;
  course_ids: string[];
  courses: [];
  student_projects: { name: Phrase; description?: Html }[];
}

export interface StudentProjectsReply {
  projects: {
    name: Phrase;
    tags: Phrase[];
    description?: Html;
    group_size?: Phrase;
    contact: { name: Phrase; organization?: Phrase; url?: string }[];
  }[];
}

export interface ConferenceReply {
  description?: Html;
  topics: {
    name: Phrase;
    code?: string;
    tags: Phrase[];
    description?: Html;
    references: { title: Phrase; url?: string }[];
  }[];
}

export interface PublicationsReply {
  number_of_publications: number;
  publications_per_page: number;
  years: number[];
  publications: {
    id: string;
    title: string;
    year?: number;
    author: { nev: string; username?: string }[];
    /** Plain text, as are `abstract` and `keywords`. */
    publication_detailes?: string;
    bibtext?: string;
    abstract?: string;
    keywords?: string;
    fajlnev?: string;
  }[];
}

/** `success`, `forbidden` or `bad_request`; another backend may send something else. */
export interface BonusReply {
  status: string;
  /** The course that got the point, without `-EN`. Given on a site that has forms for other courses. */
  tokenCourse?: string;
  message?: string;
}
