import { defineContent } from "labsite/content";
import { overviewSchema } from "./content/overview-schema";
import { publishOverview } from "./content/publish-overview";

export default defineContent({
  schemas: { "overview.yaml": overviewSchema },
  publish: publishOverview,
});
