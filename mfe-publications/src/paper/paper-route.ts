import { ApiError, definePage, notFound, redirectTo } from "labsite/section";
import { paperPath } from "../library/lists";
import type { CitedPaper } from "../library/paper";
import { paperJsonLd } from "./paper-json-ld";
import { PaperPage } from "./paper-page";
import { scholarTags } from "./scholar-tags";

export default definePage({
  async loader({ api, params: { id = "" }, site }) {
    if (site.outsideApi || !/^[\w-]+$/.test(id)) throw notFound();
    const paper = await api.get<CitedPaper>(`/v1${paperPath(id)}`).catch((error: unknown) => {
      throw error instanceof ApiError && error.status === 404 ? notFound() : error;
    });
    if (paper.id !== id) throw redirectTo(paperPath(paper.id));
    return paper;
  },
  head: ({ data: paper, site }) => ({
    title: paper.title,
    description: (paper.abstract ?? paper.citation).replace(/^(.{160,240})\s.{20,}$/, "$1…"),
    meta: scholarTags(paper, site),
    jsonLd: paperJsonLd(paper, site),
  }),
  Component: PaperPage,
});
