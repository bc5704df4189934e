import { jsonReply } from "labsite/section";
import { pdfFile } from "../library/pdf-file";
import { answerForPaper } from "./answer-for-paper";

export default answerForPaper((paper, { site }) => jsonReply({ ...paper, pdfFile: pdfFile(paper, site) }));
