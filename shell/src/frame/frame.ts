import type { Image, Language, Phrase } from "labsite/section";
import { createContext, use } from "react";

export interface FrameLink {
  label: Phrase;
  to: string;
}

export interface FrameLanguage {
  tag: Language;
  /** In that language itself, for the visitor who cannot read the page's. */
  name: string;
  /** As Open Graph writes it, such as `de_DE`. */
  locale: string;
  dir?: "rtl";
}

/** How the lab looks around every page: the part of `site.yaml` that is published. */
export interface Frame {
  name: Phrase;
  description?: Phrase;
  logo?: Image;
  /** The path of the picture for link previews. */
  preview?: string;
  accent?: string;
  languages: FrameLanguage[];
  menu: FrameLink[];
  footer: { columns: { title: Phrase; links: FrameLink[] }[]; links: FrameLink[]; note?: Phrase };
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("The frame is missing: render this inside Document.");
  return frame;
}
