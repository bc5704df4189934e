import { defineContent } from "labsite/content";
import { publishResearch } from "./content/publish-research";
import { researchSchema } from "./content/research-schema";

export default defineContent({
  schemas: { "research.yaml": researchSchema },
  publish: publishResearch,
});
