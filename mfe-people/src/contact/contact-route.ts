import { definePage } from "labsite/section";
import type { Member } from "../members/member";
import type { Contact } from "./contact";
import { ContactPage, type ContactPageData } from "./contact-page";

export default definePage({
  async loader({ data }): Promise<ContactPageData> {
    const [contact, members] = await Promise.all([data<Contact>("contact"), data<Member[]>("members")]);
    return {
      contact,
      headName: members.find(({ userName }) => userName === contact.head)?.name,
      offices: members
        .filter(({ active }) => active)
        .map(({ userName, name, office }) => ({ userName, name, office })),
    };
  },
  head: ({ t }) => ({ title: t("contact.title"), description: t("contact.description") }),
  Component: ContactPage,
});
