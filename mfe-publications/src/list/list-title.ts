import type { LoaderContext } from "labsite/section";
import { UNDATED } from "../library/lists";
import type { ListData } from "./load-list";

export type Translate = LoaderContext["t"];

export function yearLabel(year: string, t: Translate): string {
  return year === UNDATED ? t("undated") : year;
}

export function listTitle({ list, memberName }: ListData, t: Translate): string {
  if (list.isSearch) return t("title");
  const whose = list.member ? t("memberTitle", { name: memberName }) : t("title");
  return list.year ? `${whose}: ${yearLabel(list.year, t)}` : whose;
}
