import { defineSlot } from "labsite/section";
import { listSeparator } from "labsite/text";
import type { Member } from "../members/member";
import { LECTURER_NAMES } from "../slots";
import { LecturerNames, type LecturerNamesData } from "./lecturer-names";
import { fullLecturers, shortLecturers } from "./lecturer-rules";

export default defineSlot(LECTURER_NAMES, {
  async loader({ userNames, form }, { data, site }): Promise<LecturerNamesData | null> {
    if (userNames.length === 0) return null;
    const rule = form === "short" ? shortLecturers : fullLecturers;
    return {
      form,
      lecturers: rule(userNames, await data<Member[]>("members")),
      separator: listSeparator(site.lang),
    };
  },
  Component: LecturerNames,
});
