import type { LoadedSlot, SlotModule, SlotName, SlotProps } from "labsite/section";
import type { Platform } from "./platform";
import { loadSectionModule, sectionContext } from "./section-context";

export async function loadSlot<Name extends SlotName>(
  platform: Platform,
  name: Name,
  props: SlotProps[Name],
): Promise<LoadedSlot> {
  const [section, release] = Object.entries(platform.map.sections).find(([, { slots }]) => slots[name]) ?? [];
  const module = release?.slots[name];
  if (!section || !module) return { status: "empty", name };

  try {
    const slot = await loadSectionModule<SlotModule<Name, unknown>>(platform, section, module);
    const data = await slot.loader(props, sectionContext(platform, section));
    return data === null ? { status: "empty", name } : { status: "ready", name, section, module, data };
  } catch (error) {
    platform.onFailure(section, `slot ${name}`, error);
    return { status: "failed", name };
  }
}
