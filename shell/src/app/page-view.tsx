import { Boundary } from "@labsite/shared/runtime";
import type { ReactNode } from "react";
import { ProblemPage } from "../problem/problem-page";
import { useCurrentPage } from "./use-current-page";

export function PageView(): ReactNode {
  const { page, path } = useCurrentPage();
  if (page.status !== 200) return <ProblemPage status={page.status} />;
  return <Boundary key={path} loaded={page} failure={<ProblemPage status={500} />} />;
}
