import { isClosed, ledgerCourse } from "@labsite/api";
import { didYouMean, mergeRecords, mirrorIn, publishedIn } from "@labsite/publisher";

/**
 * Why the course's slips may not work, judged by what the site has live. It is no error: a
 * lecturer may print them first, and add or open the form later.
 */
export function formWarning(courseId: string, dataFolder: string): string | null {
  const live = publishedIn(mirrorIn(dataFolder));
  if (live.length === 0)
    return `no site has run with --data ${dataFolder}, so the form of ${courseId} cannot be checked.`;

  const forms = mergeRecords(live.map(({ index }) => index.records))["bonus-form"] ?? {};
  if (!Object.hasOwn(forms, courseId)) {
    const remedy = didYouMean(courseId, Object.keys(forms)) ?? "Add one in students/bonus.yaml.";
    return `${courseId} has no bonus form, so the links lead to no page. ${remedy}`;
  }
  return isClosed(ledgerCourse(courseId), forms as never)
    ? `the form of ${courseId} is closed. Open it in students/bonus.yaml.`
    : null;
}
