import { Link, Page, PageHeader, RichText, useSite, type LoadedSlot } from "labsite/section";
import type { ReactNode } from "react";
import { Outline } from "./outline";
import type { PageDocument } from "./page-document";
import { PieceView } from "./piece-view";
import styles from "./prose-page.module.css";

export interface ProseData {
  page: PageDocument;
  /** For each piece, what another section shows in its place. */
  slots: (LoadedSlot | null)[];
}

export function ProsePage({ data: { page, slots } }: { data: ProseData }): ReactNode {
  const { title, parent, lead, lang, outline, pieces } = page;
  const site = useSite();
  // Blocks are translated on their own, so they stay in the page's language when the Markdown does not.
  const blockLang = lang && site.lang;
  return (
    <Page lang={lang}>
      <PageHeader
        eyebrow={parent && <Link to={parent.path}>{parent.label}</Link>}
        title={title}
        lead={lead && <RichText html={lead} />}
      />
      <div className={styles.layout}>
        {outline.length > 0 && <Outline headings={outline} lang={lang} />}
        <div className={styles.body}>
          {pieces.map(
            (piece, index) =>
              slots[index]?.status !== "empty" && (
                <div key={index} data-kind={piece.kind} lang={"html" in piece ? undefined : blockLang}>
                  <PieceView piece={piece} slot={slots[index]} />
                </div>
              ),
          )}
        </div>
      </div>
    </Page>
  );
}
