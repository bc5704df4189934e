import type { Language } from "labsite/section";
import type { FrameLanguage } from "../frame/frame";

const RIGHT_TO_LEFT = /^(Adlm|Arab|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa)$/;
const known = new Map<Language, FrameLanguage>();

function describe(tag: Language): FrameLanguage {
  // The shipped English texts are British.
  const { language, script = "", region } = new Intl.Locale(tag === "en" ? "en-GB" : tag).maximize();
  const name = new Intl.DisplayNames([tag, "en"], { type: "language" }).of(tag) ?? tag;
  return {
    tag,
    name: name.replace(/^./u, (first) => first.toLocaleUpperCase(tag)),
    locale: region ? `${language}_${region}` : language,
    dir: RIGHT_TO_LEFT.test(script) ? "rtl" : undefined,
  };
}

/** Worked out on the server and sent with the page, since a browser's `Intl` may say otherwise. */
export function describeLanguage(tag: Language): FrameLanguage {
  const described = known.get(tag) ?? describe(tag);
  known.set(tag, described);
  return described;
}
