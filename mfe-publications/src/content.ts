import { defineContent } from "labsite/content";
import { publishLibrary } from "./content/publish-library";

export default defineContent({ needs: ["member"], publish: publishLibrary });
