import { nearestLanguage } from "@labsite/shared";
import { escapeMarkup } from "@labsite/shell";
import type { BatchPlan, Slip } from "./issue-batch";
import { SHEET_STYLE } from "./sheet-style";

const TEXTS = {
  hu: {
    title: "Bónuszpont",
    how: "Olvasd be a QR-kódot, vagy írd be a tokent ezen a címen:",
    once: "Egyszer váltható be.",
    until: (day: string) => `Határidő: ${day.replaceAll("-", ". ")}.`,
  },
  en: {
    title: "Bonus point",
    how: "Scan the QR code, or enter the token at this address:",
    once: "Works once.",
    until: (day: string) => `Last day: ${day}`,
  },
};

/** One self-contained page, for a browser to print. */
export async function renderSheet(
  { courseId, label, lastDay, formUrl, lang }: BatchPlan,
  slips: Slip[],
): Promise<string> {
  const { toString: drawQrCode } = await import("qrcode");
  const { title, how, once, until } = TEXTS[nearestLanguage(lang, Object.keys(TEXTS)) as keyof typeof TEXTS];
  const heading = `${title} · ${courseId}`;
  const address = escapeMarkup(formUrl.replace(/^https:\/\//, ""));

  const items: string[] = [];
  for (const { token, url } of slips) {
    items.push(`<li>${await drawQrCode(url, { type: "svg", margin: 4 })}<div>
<h2>${heading}</h2>${label ? `<p class="label">${escapeMarkup(label)}</p>` : ""}
<p class="token">${token}</p>
<p>${how}</p><p class="address">${address.replaceAll("/", "/<wbr>")}</p>
<p>${once} ${lastDay ? `<span class="day">${until(lastDay)}</span>` : ""}</p></div></li>`);
  }
  return `<!doctype html>
<html lang="${lang}">
<head><meta charset="utf-8"><title>${heading}</title><style>${SHEET_STYLE}</style></head>
<body><ul>${items.join("\n")}</ul></body>
</html>
`;
}
