import { pdfFile } from "../library/pdf-file";
import { answerForPaper } from "./answer-for-paper";

export default answerForPaper((paper, { site }) =>
  Response.json({ ...paper, pdfFile: pdfFile(paper, site) }),
);
