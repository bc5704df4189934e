import { ApiError } from "labsite/section";

export function apiErrorOf(status: number, body: unknown, retryAfterSeconds?: number): ApiError {
  const message =
    typeof body === "object" && body && "message" in body ? String(body.message) : `HTTP ${status}`;
  return new ApiError(message, status, retryAfterSeconds);
}
