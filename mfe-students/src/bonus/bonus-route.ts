import { definePage, notFound, type Language } from "labsite/section";
import { bonusPath } from "../paths";
import { BonusPage, type BonusData } from "./bonus-page";
import { redeem } from "./redeem";
import { withStudentId } from "./student-id";
import { findFaults, readSubmission, type StudentId } from "./submission";
import { findForm, formIn, type BonusForm } from "./twin-forms";

export default definePage<BonusData & { alternates: Record<Language, string> }>({
  async loader({ api, data, form, params, site }) {
    const { forms, studentId } = await data<{ forms: BonusForm[]; studentId?: StudentId }>("bonus");
    const listed = findForm(forms, params.courseId);
    if (!listed) throw notFound();

    const closed = listed.closed || !site.acceptsPosts;
    const alternates = Object.fromEntries(
      site.languages.map((lang) => [lang, bonusPath(formIn(lang, listed.course, forms))]),
    );
    const page = { course: listed.course, closed, studentId, alternates };
    if (closed || !form) return page;

    const typed = readSubmission(form);
    const faults = findFaults(typed, studentId);
    return {
      ...page,
      posted: faults ? { typed, faults } : { typed, outcome: await redeem(api, typed, listed.course) },
    };
  },
  head({ data: { course, studentId, alternates, posted }, t: translate }) {
    const t = withStudentId(translate, studentId);
    // Without JavaScript the answer is a new page, and its title is what a screen reader says first.
    const answer = posted && t(posted.outcome ? `bonus.outcome.${posted.outcome.kind}` : "bonus.checkFields");
    return {
      title: answer ? `${answer} ${t("TITLE")}` : t("TITLE"),
      description: t("SUBTITLE", { course }),
      alternates,
      noIndex: true,
    };
  },
  Component: BonusPage,
});
