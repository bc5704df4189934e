import type { Html, InlineText, LoadedSlot } from "labsite/section";
import { escapeMarkup } from "../app/escape-markup";

/** Only the publisher writes this: the sanitiser removes `data-` attributes from content. */
const PLACEHOLDER = /<span data-block="(\d+)">[^<]*<\/span>/g;
const SAFE_LINK = /^(\/|#|https?:|mailto:)/i;

/** Puts each inline block's text in its place. One that is empty or has failed keeps what was written. */
export function withInlineBlocks(html: Html, loaded: LoadedSlot<InlineText>[]): Html {
  return html.replace(PLACEHOLDER, (placeholder, index: string) => {
    const slot = loaded[Number(index)];
    if (slot?.status !== "ready") return placeholder;
    const { text, link = "" } = slot.data;
    const shown = escapeMarkup(text);
    return SAFE_LINK.test(link) ? `<a href="${escapeMarkup(link)}">${shown}</a>` : shown;
  });
}
