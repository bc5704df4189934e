import { UserError } from "@labsite/shared/node/user-error";

/** Where the exported form posts. Null with no `API_URL`: the form then says that it is closed. */
export function bonusUrlOf(apiUrl: string | undefined, bonusPath: string): string | null {
  if (!apiUrl) return null;
  const url = /^https?:\/\//i.test(apiUrl) && URL.canParse(apiUrl) ? new URL(apiUrl) : null;
  if (!url)
    throw new UserError(
      "API_URL is not the address of a backend.",
      "Set it to what comes before /v1, such as https://api.example.org, or unset it.",
    );
  if (url.username || url.password)
    throw new UserError(
      "API_URL has a user name or password, which every exported page would show.",
      "Give an address that students' browsers can reach without one.",
    );
  return url.origin + url.pathname.replace(/(\/v1)?\/*$/, "") + bonusPath;
}
