import type { Deferred } from "labsite/section";
import type { ReactNode } from "react";
import type { List } from "../library/lists";
import type { ListStart } from "./load-list";
import { PublicationList } from "./publication-list";

export function AuthorList({ data }: { data: { list: List; start: Deferred<ListStart> } }): ReactNode {
  return <PublicationList {...data} page={0} level={3} />;
}
