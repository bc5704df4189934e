import { UserError } from "@labsite/renderer";
import { backendBase } from "./backend-base";

/** Where the exported form posts. Null with no `API_URL`: the form then says that it is closed. */
export function bonusUrlOf(apiUrl: string | undefined, bonusPath: string): string | null {
  if (!apiUrl) return null;
  const url = new URL(backendBase(apiUrl) + bonusPath);
  if (url.username || url.password)
    throw new UserError(
      "API_URL has a user name or password, which every exported page would show.",
      "Give an address that students' browsers can reach without one.",
    );
  return url.href;
}
