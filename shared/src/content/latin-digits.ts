/** Arabic, Persian, Devanagari, Bengali, Thai and full-width digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0xff10];

/** Also drops the invisible direction marks that come along with a pasted right-to-left date. */
export function latinDigits(text: string): string {
  return text.replace(/[\u200e\u200f\u061c]/g, "").replace(/\p{Nd}/gu, (digit) => {
    const value = ZEROS.map((zero) => digit.charCodeAt(0) - zero).find((each) => each >= 0 && each <= 9);
    return String(value ?? digit);
  });
}
