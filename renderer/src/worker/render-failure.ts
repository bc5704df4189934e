/**
 * `error`: the job threw. `stuck`: it passed its deadline, or blocked or killed the worker.
 * `bystander`: the worker ended for another's fault, so the job may be tried again.
 */
export type FailureKind = "error" | "stuck" | "bystander";

export class RenderFailure extends Error {
  override name = "RenderFailure";

  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }
}
