import { createMatcher, type RenderSetup } from "@labsite/shell";

/**
 * The absent sections' pages that another section's parameter would take for its own, as
 * `/education/:courseId` takes `/education/projects` for a course.
 */
export function orphanedPages({ settings, releases }: Pick<RenderSetup, "settings" | "releases">): string[] {
  const match = createMatcher(releases.flatMap(({ routes }) => routes));
  return settings.absentPages.filter((path) => match(path)?.entry.path.includes(":"));
}
