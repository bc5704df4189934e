import type { Api, MemberReply } from "labsite/section";
import type { Details, Profile } from "../members/member";
import { memberApiPath } from "../members/user-name";

export interface FetchedMember extends Profile, Details {
  photoUrl?: string;
}

export async function fetchMember(api: Api, userName: string): Promise<FetchedMember> {
  const reply = await api.get<MemberReply>(memberApiPath(userName));
  return {
    name: reply.name,
    role: reply.title,
    email: reply.email,
    office: reply.office,
    phone: reply.tel,
    web: reply.web,
    active: reply.activeMember,
    showPublications: reply.showPublications,
    photoUrl: reply.image,
    bio: reply.short_bio,
    courseIds: reply.course_ids,
    proposals: reply.student_projects,
  };
}
