import { slug } from "./slug";

/** C, C++ and C# are three tags. */
export function tagId(tag: string): string {
  return slug(
    tag
      .replaceAll("+", " plus ")
      .replace(/(\S)(#+)/g, (_, before: string, signs: string) => before + signs.replaceAll("#", " sharp ")),
  );
}
