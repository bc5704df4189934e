import type { Html, Image, Phrase } from "labsite/section";

/** The published `research` document. */
export interface Research {
  lead?: Phrase;
  areas: Area[];
  visibility?: Html;
  projects: Project[];
  pastProjects: Project[];
  prototypes: Prototype[];
}

export interface Area {
  title: Phrase;
  text?: Html;
}

export interface Project {
  /** Its id on the page, the same in every language. */
  anchor: string;
  title: Html;
  period?: Phrase;
  funder?: Phrase;
  description?: Html;
}

export interface Prototype extends Area {
  image?: Image;
}
