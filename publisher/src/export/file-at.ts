import { unescape as decodeUrl } from "node:querystring";
import { UserError } from "@labsite/renderer";

/** The file, from the export's root, that a plain server sends for a URL's path. */
export function fileAt(pathname: string, basePath: string): string {
  const names = pathname
    .slice(basePath.length)
    .split("/")
    .filter(Boolean)
    .map((name) => decodeUrl(name));
  if (names.some((name) => /^\.\.?$|[/\\\0]/.test(name)))
    throw new UserError(`No file can stand for the address ${pathname}.`, "Give it a plainer path.");
  return names.join("/");
}

/** A page is a folder's index, since other pages and files may lie under its path. */
export function pageFileAt(pathname: string, basePath: string): string {
  return fileAt(`${pathname}/index.html`, basePath);
}
