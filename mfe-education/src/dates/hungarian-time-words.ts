/** Hungarian endings and words that give a time of day, as in "18 órától" and "délután". */
export const HUNGARIAN_TIME_WORDS =
  /\d[\s-]*(ór|kor|t[óő]l)|\b(reggel|délelőtt|délben|délután|este)\b|éjfél/i;
