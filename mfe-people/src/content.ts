import { defineContent } from "labsite/content";
import { contactSchema } from "./content/contact-schema";
import { memberSchema } from "./content/member-schema";
import { publishContact } from "./content/publish-contact";
import { publishMembers } from "./content/publish-members";

export default defineContent({
  schemas: { "members/**/*.yaml": memberSchema, "contact.yaml": contactSchema },
  async publish(context) {
    await publishMembers(context);
    await publishContact(context);
  },
});
