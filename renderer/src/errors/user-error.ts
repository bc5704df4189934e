/** A failure that its user can mend. The command prints both parts, and no stack trace. */
export class UserError extends Error {
  override name = "UserError";

  constructor(
    cause: string,
    readonly remedy: string,
  ) {
    super(cause);
  }
}
