import type { PublishContext } from "labsite/content";
import { fullName, type Paper } from "../library/paper";
import type { Entry } from "./bibtex/entry";
import { createMemberMatcher } from "./match-members";
import { MEMBER } from "./records";

/** Gives a function that sets the `userName` of each of a paper's authors who is a member. */
export function createAuthorLinker({ lookup, report }: PublishContext): (paper: Paper, entry: Entry) => void {
  const match = createMemberMatcher(lookup(MEMBER) ?? new Map());
  const known = new Map<string, string[]>();

  return (paper, { key, place }) => {
    for (const author of paper.authors) {
      const name = fullName(author);
      const userNames = known.get(name) ?? match(author);
      known.set(name, userNames);
      if (userNames.length === 1) author.userName = userNames[0];
      if (userNames.length > 1)
        report.warning(
          place,
          `The author "${name}" of "${key}" could be ${userNames.join(" or ")}, so is linked to neither.`,
          "Write the name in full, or add this spelling to the aliases of one member.",
        );
    }
  };
}
