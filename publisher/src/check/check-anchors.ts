import { unescape as decodeUrl } from "node:querystring";
import type { RenderWorker } from "@labsite/renderer";
import { languagePrefix } from "@labsite/shared";
import { elementsIn } from "@labsite/shared/html";
import { todayIn } from "@labsite/shell";
import { parseDocument } from "htmlparser2";
import type { Language, Place, Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import { hasErrors } from "../faults/fault";
import { languageName } from "../languages/missing-translations";
import { NO_BACKEND } from "../publish/no-backend";
import type { SiteDraft } from "../site/draft-site";
import { linksOf, plainPath } from "./site-links";

/** An anchor may come from a component as well as from content, so the pages that links name are rendered. */
export async function checkAnchors(
  { drafts, settings }: SiteDraft,
  renderer: RenderWorker,
  report: Report,
): Promise<void> {
  // A faulty section's pages lack parts, so their anchors say nothing.
  const sound = drafts.filter(({ faults }) => !hasErrors(faults));
  const pages = new Map(sound.flatMap(({ index }) => index.pages.map(({ path }) => [plainPath(path), path])));
  const links = linksOf(drafts, settings).flatMap((link) => {
    const page = pages.get(plainPath(link.url));
    const anchor = decodeUrl(/#(.*)/s.exec(link.url)?.[1] ?? "");
    return page && anchor && anchor !== "top" ? { ...link, page, anchor } : [];
  });

  async function idsOn(page: string, lang: Language, place: Place): Promise<Set<string> | null> {
    const url = settings.basePath + languagePrefix(lang, settings.defaultLang) + page;
    const { status, body } = await renderer.render({ url, today: todayIn(settings.timeZone) }, NO_BACKEND);
    const elements = elementsIn(parseDocument(new TextDecoder().decode(body)).children);
    if (status === 200) return new Set(elements.flatMap(({ attribs }) => attribs.id ?? []));
    if (status >= 500 && sound.length === drafts.length)
      report.loss(
        place,
        `The page ${url} fails with status ${status}`,
        "Open it under labsite start to see why.",
      );
    return null;
  }

  const rendered = new Map<string, Set<string> | null>();
  for (const { url, place, lang: only, page, anchor } of links) {
    const lacking: { lang: Language; ids: Set<string> }[] = [];
    for (const lang of only ? settings.languages.filter((each) => each === only) : settings.languages) {
      if (!rendered.has(lang + page)) rendered.set(lang + page, await idsOn(page, lang, place));
      const ids = rendered.get(lang + page);
      if (ids && !ids.has(anchor)) lacking.push({ lang, ids });
    }
    const [first] = lacking;
    if (first)
      report.loss(
        place,
        `The link to ${url} is dead: the ${lacking.length === settings.languages.length ? "" : `${languageName(first.lang)} `}page has no anchor "${anchor}"`,
        didYouMean(anchor, first.ids) ??
          `Correct it, or end that heading with {#${anchor}} in every language.`,
      );
  }
}
