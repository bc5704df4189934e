import { defineContent } from "labsite/content";
import { courseSchema } from "./content/course-schema";
import { overviewSchema } from "./content/overview-schema";
import { publishCourses } from "./content/publish-courses";
import { publishOverview } from "./content/publish-overview";

export default defineContent({
  schemas: { "education.yaml": overviewSchema, "{courses,archive/*}/*.yaml": courseSchema },
  needs: ["member"],
  async publish(context) {
    await publishOverview(context);
    await publishCourses(context);
  },
});
