import { defineContent } from "labsite/content";
import { publishLibrary } from "./content/publish-library";
import { MEMBER } from "./content/records";

export default defineContent({ needs: [MEMBER], publish: publishLibrary });
