import { downloadReply, errorReply } from "labsite/section";
import { pdfFile } from "../library/pdf-file";
import { answerForPaper } from "../paper/answer-for-paper";

export default answerForPaper((paper, { site }) => {
  const file = pdfFile(paper, site);
  return file ? downloadReply(file) : errorReply(404, "This paper has no PDF here.");
});
