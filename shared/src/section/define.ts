import type { SlotName } from "../contract-1/closed-lists";
import type { BlockOffer, BlockOption } from "./block-offer";
import type { Filler, Image, InlineFiller, PageModule, SlotKey, SlotModule } from "./contract";
import type { Phrase } from "./language";

/** Types the page's component and head by what its loader gives. */
export function definePage<Data = null>(page: PageModule<Data>): PageModule<Data> {
  return page;
}

/** Gives a slot's name its types. The section that opens it and each that fills it declare it alike. */
export function declareSlot<Props, Shared = unknown>(name: string): SlotKey<Props, Shared> {
  return name as SlotKey<Props, Shared>;
}

/** Types the loader's props by the slot, and the component by what the loader gives. */
export function defineSlot<Props, Shared, Data>(
  slot: SlotKey<Props, Shared>,
  filler: Filler<Props, Data, NoInfer<Shared>>,
): Filler<Props, Data>;
/** @deprecated Pass what `declareSlot` gives. */
export function defineSlot<Name extends SlotName, Data>(
  name: Name,
  filler: SlotModule<Name, Data>,
): SlotModule<Name, Data>;
export function defineSlot(_slot: string, filler: unknown): unknown {
  return filler;
}

interface OptionValues {
  integer: number;
  flag: boolean;
  phrase: Phrase;
  image: Image;
}

type OneValue<Option> = Option extends { type: infer Type extends keyof OptionValues }
  ? OptionValues[Type]
  : string;

type ValueOf<Option extends BlockOption> = Option extends { list: true }
  ? OneValue<Option>[]
  : OneValue<Option> | (Option extends { required: true } ? never : undefined);

/** What a block's loader is given, from its entry under `blocks` in `section.ts`. */
export type OptionsOf<Offer extends BlockOffer> = Offer extends {
  options: infer Options extends Record<string, BlockOption>;
}
  ? { [Name in keyof Options]: ValueOf<Options[Name]> }
  : object;

/** Types the loader's options by the block's entry in `section.ts`, and the component by what it gives. */
export function defineBlock<Offer extends BlockOffer & { inline: true }>(
  offer: Offer,
  filler: InlineFiller<OptionsOf<Offer>>,
): InlineFiller<OptionsOf<Offer>>;
export function defineBlock<Offer extends BlockOffer & { inline?: false; module: string }, Data>(
  offer: Offer,
  filler: Filler<OptionsOf<Offer>, Data>,
): Filler<OptionsOf<Offer>, Data>;
export function defineBlock(_offer: BlockOffer, filler: unknown): unknown {
  return filler;
}
