import type { Image, Phrase } from "labsite/section";
import { createContext, use } from "react";

export interface FrameLink {
  label: Phrase;
  to: string;
}

/** How the lab looks around every page: the part of `site.yaml` that is published. */
export interface Frame {
  name: Phrase;
  description?: Phrase;
  logo?: Image;
  /** The path of the picture for link previews. */
  preview?: string;
  accent?: string;
  menu: FrameLink[];
  footer: { columns: { title: Phrase; links: FrameLink[] }[]; links: FrameLink[]; note?: Phrase };
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("The frame is missing: render this inside Document.");
  return frame;
}
