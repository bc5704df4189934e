import { defineContent } from "labsite/content";
import { contactSchema } from "./content/contact-schema";
import { memberSchema } from "./content/member-schema";
import { publishContact } from "./content/publish-contact";
import { publishMembers } from "./content/publish-members";
import { MEMBER } from "./content/records";

export default defineContent({
  schemas: { "members/**/*.yaml": memberSchema, "contact.yaml": contactSchema },
  provides: [MEMBER],
  async publish(context) {
    await publishMembers(context);
    await publishContact(context);
  },
});
