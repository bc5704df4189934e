import { ServiceFailure } from "./http-client";

/** `failed` tells a service's failure from its answer that there is no such thing. */
export type Answer<Value> = { value: Value } | Miss;

export interface Miss {
  value?: undefined;
  cause: string;
  failed: boolean;
}

export const absent = (cause: string): Miss => ({ cause, failed: false });

export async function answerOf<Value>(ask: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
  try {
    return await ask();
  } catch (error) {
    if (error instanceof ServiceFailure) return { cause: error.message, failed: true };
    throw error;
  }
}

export function nonsense(url: URL, status: number): ServiceFailure {
  return new ServiceFailure(
    status === 200
      ? `${url.host} sent a reply that cannot be read`
      : `${url.host} answered with status ${status}`,
  );
}
