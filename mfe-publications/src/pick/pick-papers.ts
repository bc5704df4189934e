import type { ResourceContext } from "labsite/section";
import { searchTerms } from "labsite/text";
import { findPaper } from "../library/find-paper";
import type { Paper } from "../library/paper";
import { isBy } from "../library/select-papers";
import { toListed } from "../list/list-reply";
import type { PaperPick, PickReply } from "./pick";

/** As many as one render can take. */
const MOST_PICKED = 400;

const folded = (text: string): string => searchTerms(text).join(" ") || text;

function holds(labels: string[] | undefined, label: string): boolean {
  return labels?.some((each) => folded(each) === folded(label)) ?? false;
}

/** "Ferro et al., 2020". A paper with no author goes by its title. */
function citedAs({ authors, moreAuthors, title, year }: Paper, t: ResourceContext["t"]): string {
  const [first = title, second] = authors.map(({ family }) => family);
  const hasMany = authors.length > 2 || moreAuthors;
  const names = hasMany ? `${first} ${t("others")}` : second ? `${first} ${t("and")} ${second}` : first;
  return year ? t("citedAs", { names, year }) : names;
}

/** Newest first, but papers that are named by their keys alone keep that order. */
export async function pickPapers(
  { keys = [], keyword, selected, tag, member, count = MOST_PICKED }: PaperPick,
  context: Pick<ResourceContext, "data" | "site" | "t">,
): Promise<PickReply> {
  const all = await context.data<Paper[]>("papers");
  const named = new Set(keys.flatMap((key) => findPaper(all, key) ?? []));
  let papers = keys.length > 0 ? [...named] : all;
  if (keyword)
    papers = all.filter(
      (paper) => named.has(paper) || holds(paper.keywords, keyword) || holds(paper.tags, keyword),
    );
  return {
    publications: papers
      .filter(
        (paper) =>
          (selected === undefined || selected === Boolean(paper.selected)) &&
          (!tag || holds(paper.tags, tag)) &&
          (!member || isBy(paper, member)),
      )
      .slice(0, Math.max(0, Math.min(count, MOST_PICKED)))
      .map((paper) => ({ ...toListed(paper, context), cited_as: citedAs(paper, context.t) })),
  };
}
