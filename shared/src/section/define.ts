import type { PageModule, SlotModule, SlotName } from "./contract";

/** Types the page's component and head by what its loader gives. */
export function definePage<Data = null>(page: PageModule<Data>): PageModule<Data> {
  return page;
}

/** Types the loader's props by the slot's name, and the component by what the loader gives. */
export function defineSlot<Name extends SlotName, Data>(
  _name: Name,
  slot: SlotModule<Name, Data>,
): SlotModule<Name, Data> {
  return slot;
}
