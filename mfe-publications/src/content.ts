import { defineContent } from "labsite/content";
import { papersSchema } from "./content/additions/papers-schema";
import { publishLibrary } from "./content/publish-library";
import { MEMBER, PAPER } from "./content/records";

export default defineContent({
  schemas: { "papers.yaml": papersSchema },
  needs: [MEMBER],
  provides: [PAPER],
  publish: publishLibrary,
});
