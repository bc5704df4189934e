const unavailable = (): Promise<{ status: number; body: object }> =>
  Promise.resolve({ status: 503, body: {} });

/** The host of a render that no visitor asked for: the sections answer every read, and nothing is posted. */
export const NO_BACKEND = { readOutside: unavailable, redeem: unavailable };
