import { defineSlot } from "labsite/section";
import type { Member } from "../members/member";
import { MEMBER_GRID } from "../slots";
import { MemberGrid, type MemberGridData } from "./member-grid";

export default defineSlot(MEMBER_GRID, {
  async loader({ group }, { data }): Promise<MemberGridData | null> {
    const members = (await data<Member[]>("members"))
      .filter(({ active }) => active === (group === "active"))
      // Only what a card shows: this is embedded in the home page.
      .map(({ userName, name, role, email, now, portrait, initials }) => {
        return { userName, name, role, email, now, portrait, initials };
      });
    return members.length > 0 ? { group, members } : null;
  },
  Component: MemberGrid,
});
