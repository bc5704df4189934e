/** A failed call. Its message is the reply's `message` field. */
export class ApiError extends Error {
  override name = "ApiError";

  constructor(
    message: string,
    /** 0 when no reply came. */
    readonly status: number,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}
