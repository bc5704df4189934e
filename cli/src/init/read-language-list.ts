import { siteFileSchema } from "@labsite/shell";
import { InvalidArgumentError } from "commander";
import type { Language } from "labsite/content";

/** Reads `de,en` by the rules of `languages` in `site.yaml`. */
export function readLanguageList(typed: string): Language[] {
  const { data, error } = siteFileSchema.shape.languages.safeParse(typed.match(/[^\s,]+/g) ?? []);
  if (data?.length) return data;
  const cause = error?.issues[0]?.message ?? "Name at least one language";
  throw new InvalidArgumentError(`${cause}. Write tags with commas between them, such as de,en,pt-BR.`);
}
