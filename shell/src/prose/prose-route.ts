import { blockSlot } from "@labsite/shared";
import { declareSlot, definePage, type InlineText, type LoadedSlot } from "labsite/section";
import type { OfferedBlock, PageDocument } from "./page-document";
import { ProsePage, type ProseData } from "./prose-page";
import { withInlineBlocks } from "./with-inline-blocks";

export default definePage<ProseData>({
  async loader({ data, loadSlot }) {
    const load = <Shared>({ name, options }: OfferedBlock): Promise<LoadedSlot<Shared>> =>
      loadSlot(declareSlot<object, Shared>(blockSlot(name)), options);

    const { inline = [], pieces, ...page } = await data<PageDocument>("page");
    const [slots, texts] = await Promise.all([
      Promise.all(pieces.map(async (piece) => (piece.kind === "offered" ? await load(piece) : null))),
      Promise.all(inline.map(load<InlineText>)),
    ]);
    const filled = pieces.map((piece) =>
      "html" in piece ? { ...piece, html: withInlineBlocks(piece.html, texts) } : piece,
    );
    return { page: { ...page, pieces: filled }, slots };
  },
  head: ({ data: { page } }) => ({ title: page.title, description: page.description }),
  Component: ProsePage,
});
