import { jsonReply } from "labsite/section";
import { plainCitation } from "../library/describe-paper";
import type { CitedPaper } from "../library/paper";
import { pdfFile } from "../library/pdf-file";
import { answerForPaper } from "./answer-for-paper";

export default answerForPaper((paper, { site, t }) =>
  jsonReply({
    ...paper,
    pdfFile: pdfFile(paper, site),
    citation: plainCitation(paper, t, site.lang),
  } satisfies CitedPaper),
);
