import { definePage, type LoadedSlot } from "labsite/section";
import type { PageDocument } from "./page-document";
import { ProsePage, type ProseData } from "./prose-page";

export default definePage<ProseData>({
  async loader({ data, loadSlot }) {
    const page = await data<PageDocument>("page");
    const slots = page.pieces.map(async (piece): Promise<LoadedSlot | null> =>
      piece.kind === "courses" ? await loadSlot("course-cards", { courseIds: piece.items }) : null,
    );
    return { page, slots: await Promise.all(slots) };
  },
  head: ({ data: { page } }) => ({ title: page.title, description: page.description }),
  Component: ProsePage,
});
