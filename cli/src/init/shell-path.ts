import path from "node:path";

/** A path as the user would type it in the working directory. */
export function shellPath(target: string): string {
  const relative = path.relative(process.cwd(), target) || ".";
  const shown = relative.startsWith("..") ? target : relative;
  return /^[\p{L}\d_./\\:-]+$/u.test(shown) ? shown : `"${shown}"`;
}
