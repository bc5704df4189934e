export const BONUS_PATH = "/v1/bonus-point";

/** A failure's body is `{ message }`. */
export interface BackendReply {
  status: number;
  body: object;
  retryAfterSeconds?: number;
}
