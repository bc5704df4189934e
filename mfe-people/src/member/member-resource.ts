import { absoluteUrl, errorReply, jsonReply, type MemberReply, type Resource } from "labsite/section";
import type { DetailedMember } from "../members/member";
import { isUserName } from "../members/user-name";

const memberResource: Resource = async (_request, { params: { userName = "" }, data, site }) => {
  if (!isUserName(userName)) return errorReply(400, "That is not a valid user name.");
  const members = await data<DetailedMember[]>("member-details");
  const member = members.find((each) => each.userName === userName);
  if (!member) return errorReply(404, "There is no member with that user name.");

  return jsonReply({
    userName,
    name: member.name,
    title: member.role,
    email: member.email,
    image: member.portrait && absoluteUrl(site, member.portrait.src),
    office: member.office,
    tel: member.phone,
    web: member.web,
    activeMember: member.active,
    showPublications: member.showPublications,
    displayPostion: member.position,
    short_bio: member.bio,
    course_ids: member.courseIds,
    courses: [],
    student_projects: member.proposals,
  } satisfies MemberReply);
};

export default memberResource;
