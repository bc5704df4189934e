import { notFound, type Deferred, type LoadedSlot, type LoaderContext } from "labsite/section";
import type { Member } from "../members/member";
import { fetchMember, type FetchedMember } from "./fetch-member";

export interface MemberPageData {
  basic: Member;
  detailed: Deferred<FetchedMember & { courses: LoadedSlot | null }>;
  /** Apart from the detailed record, so that neither one's delay or failure costs the other. */
  publications: Deferred<LoadedSlot | null>;
}

export async function loadMember(context: LoaderContext): Promise<MemberPageData> {
  const { params, data, api, defer, loadSlot } = context;
  const basic = (await data<Member[]>("members")).find(({ userName }) => userName === params.userName);
  if (!basic) throw notFound();

  const fetched = fetchMember(api, basic.userName);
  const withCourses = fetched.then(async (member) => {
    const { courseIds } = member;
    return {
      ...member,
      courses: courseIds.length > 0 ? await loadSlot("course-cards", { courseIds }) : null,
    };
  });
  const [detailed, publications] = await Promise.all([
    defer(withCourses),
    defer(loadPublications(context, basic, fetched)),
  ]);
  return { basic, detailed, publications };
}

/** Starts on the basic record's word, to save a round trip; the detailed record has the last one. */
async function loadPublications(
  { loadSlot }: LoaderContext,
  basic: Member,
  fetched: Promise<FetchedMember>,
): Promise<LoadedSlot | null> {
  const load = (): Promise<LoadedSlot> => loadSlot("author-publications", { userName: basic.userName });
  const started = basic.showPublications ? load() : null;
  const { showPublications } = await fetched.catch(() => basic);
  return showPublications ? (started ?? load()) : null;
}
