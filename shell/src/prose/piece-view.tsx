import { Figure } from "labsite/prose";
import { Facts, RichText, Slot, Text, type LoadedSlot } from "labsite/section";
import type { ReactNode } from "react";
import { Cards } from "./blocks/cards";
import { Downloads } from "./blocks/downloads";
import { Logos } from "./blocks/logos";
import { References } from "./blocks/references";
import { Steps } from "./blocks/steps";
import { Table } from "./blocks/table";
import type { Piece } from "./page-document";

export function PieceView({ piece, slot }: { piece: Piece; slot?: LoadedSlot | null }): ReactNode {
  switch (piece.kind) {
    case "text":
      return <RichText html={piece.html} />;
    case "table":
      return <Table html={piece.html} label={piece.label} />;
    case "facts":
      return (
        <Facts
          facts={piece.items.map(({ label, value }) => ({
            label: <Text value={label} />,
            value: <RichText html={value} />,
          }))}
        />
      );
    case "cards":
      return <Cards cards={piece.items} />;
    case "logos":
      return <Logos logos={piece.items} />;
    case "downloads":
      return <Downloads downloads={piece.items} />;
    case "references":
      return <References references={piece.items} />;
    case "steps":
      return <Steps steps={piece.items} />;
    case "offered":
      return slot && <Slot slot={slot} />;
    case "figure":
      return <Figure image={piece.image} caption={piece.caption} />;
  }
}
