import { UserError } from "@labsite/renderer";

/** What comes before `/v1`, whether or not `API_URL` ends in that. */
export function backendBase(apiUrl: string): string {
  if (/^https?:\/\/[^?#]+$/i.test(apiUrl) && URL.canParse(apiUrl)) return apiUrl.replace(/(\/v1)?\/*$/, "");
  throw new UserError(
    "API_URL is not the address of a backend.",
    "Set it to what comes before /v1, such as https://api.example.org, or unset it.",
  );
}
