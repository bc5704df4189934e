import { CardList } from "labsite/prose";
import { RichText } from "labsite/section";
import type { ReactNode } from "react";
import type { Card } from "../page-document";

/** `top` is drawn above a card's text. */
export function Cards({ cards }: { cards: (Card & { top?: ReactNode })[] }): ReactNode {
  return (
    <CardList
      cards={cards.map(({ text, ...card }) => ({ ...card, body: text && <RichText html={text} /> }))}
    />
  );
}
