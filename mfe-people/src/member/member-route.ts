import { definePage } from "labsite/section";
import { loadMember } from "./load-member";
import { memberHead } from "./member-head";
import { MemberPage } from "./member-page";

export default definePage({ loader: loadMember, head: memberHead, Component: MemberPage });
