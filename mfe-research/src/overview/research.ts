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
  title: Html;
  period?: Phrase;
  funder?: Phrase;
  description?: Html;
}

export interface Prototype extends Area {
  image?: Image;
}
