import type { PublishContext } from "labsite/content";
import { fullName, type Person } from "../library/paper";
import { searchWords } from "../library/search-words";
import { createMemberMatcher } from "./match-members";
import { MEMBER } from "./records";
import type { Work } from "./work";

export interface AuthorLinker {
  /** The user names of the members whom an author may be. */
  candidates: (author: Person) => string[];
  /** Sets the `userName` of each author who is a member. `listedBy` are members whose ORCID records have the paper. */
  link: (work: Work, listedBy: string[]) => void;
}

export function createAuthorLinker({ lookup, report }: PublishContext): AuthorLinker {
  const members = lookup(MEMBER) ?? new Map<string, never>();
  const match = createMemberMatcher(members);
  const known = new Map<string, string[]>();

  function candidates(author: Person): string[] {
    const name = fullName(author);
    const userNames = known.get(name) ?? match(author);
    known.set(name, userNames);
    return userNames;
  }

  /** The one author with a word of the member's name as the family name. */
  function namesake(authors: Person[], userName: string): Person | undefined {
    const words = searchWords(Object.values(members.get(userName)?.name ?? {}).join(" "));
    const fitting = authors.filter(
      (author) =>
        !author.userName &&
        searchWords(author.family).some((word) => word.length > 1 && words.includes(word)),
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  function link({ paper, entry, notes }: Work, listedBy: string[]): void {
    const forbidden = notes.flatMap((note) => note.not_members);
    const forced = [...listedBy, ...notes.flatMap((note) => note.members)].filter(
      (userName) => members.has(userName) && !forbidden.includes(userName),
    );

    for (const author of paper.authors) {
      const fitting = candidates(author);
      if (fitting.length === 0) continue;
      const allowed = fitting.filter((userName) => !forbidden.includes(userName));
      const preferred = allowed.filter((userName) => forced.includes(userName));
      const userNames = preferred.length > 0 ? preferred : allowed;
      if (userNames.length === 1) author.userName = userNames[0];
      if (userNames.length > 1)
        report.warning(
          entry.place,
          `The author "${fullName(author)}" of "${entry.key}" could be ${userNames.join(" or ")}, so is linked to neither.`,
          "Write the name in full, add this spelling to one member's aliases, or set the paper's members in papers.yaml.",
        );
    }

    for (const userName of new Set(forced)) {
      if (paper.authors.some((author) => author.userName === userName)) continue;
      const author = namesake(paper.authors, userName);
      if (author) author.userName = userName;
      else (paper.members ??= []).push(userName);
    }
  }

  return { candidates, link };
}
