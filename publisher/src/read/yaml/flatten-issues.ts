import type { z } from "labsite/content";

export type Issue = z.core.$ZodIssue;

/** Replaces the failure of a union by the issues of the form that the editor most likely meant. */
export function flattenIssues(issues: Issue[]): Issue[] {
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return issue;
    const [likeliest] = issue.errors
      .map(flattenIssues)
      .filter((branch) => !branch.some(isWrongShape))
      .sort((a, b) => weightOf(a) - weightOf(b));
    return likeliest?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? issue;
  });
}

function isWrongShape({ code, path }: Issue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_union");
}

function weightOf(issues: Issue[]): number {
  return issues.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 1), 0);
}
