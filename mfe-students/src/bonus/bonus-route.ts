import { definePage, notFound } from "labsite/section";
import { bonusPath } from "../paths";
import { BonusPage, type BonusData } from "./bonus-page";
import { redeem } from "./redeem";
import { findFaults, readSubmission } from "./submission";
import { twinForms, type BonusForm } from "./twin-forms";

export default definePage<BonusData & { twins: { hu: string; en: string } }>({
  async loader({ api, data, form, params, site }) {
    const { forms } = await data<{ forms: BonusForm[] }>("bonus");
    const listed = forms.find(({ course }) => course === params.courseId?.toUpperCase());
    if (!listed) throw notFound();

    const closed = listed.closed || !site.acceptsPosts;
    const page = { course: listed.course, closed, twins: twinForms(listed.course, forms) };
    if (closed || !form) return page;

    const typed = readSubmission(form);
    const faults = findFaults(typed);
    return {
      ...page,
      posted: faults ? { typed, faults } : { typed, outcome: await redeem(api, typed, listed.course) },
    };
  },
  head({ data: { course, twins, posted }, t }) {
    // Without JavaScript the answer is a new page, and its title is what a screen reader says first.
    const answer = posted && t(posted.outcome ? `bonus.outcome.${posted.outcome.kind}` : "bonus.checkFields");
    return {
      title: answer ? `${answer} ${t("TITLE")}` : t("TITLE"),
      description: t("SUBTITLE", { course }),
      alternates: { hu: bonusPath(twins.hu), en: bonusPath(twins.en) },
      noIndex: true,
    };
  },
  Component: BonusPage,
});
