import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Boundary } from "../runtime/boundary";
import { Failure } from "../runtime/failure";
import { useRuntime } from "../runtime/runtime";
import type { LoadedSlot } from "./contract";

interface Props {
  slot: LoadedSlot;
  /** Shown when the slot is empty or has failed. Without it, a failure offers Retry. */
  fallback?: ReactNode;
}

function SlotFailure(): ReactNode {
  const { t } = useTranslation("shared");
  return <Failure message={t("failure.slot")} />;
}

/** Shows what `loadSlot` gave. */
export function Slot({ slot, fallback }: Props): ReactNode {
  const { brokenSlots } = useRuntime();
  const failure = fallback ?? <SlotFailure />;

  if (slot.status === "empty") return fallback;
  if (slot.status !== "ready" || brokenSlots.includes(`${slot.section}/${slot.name}`)) return failure;
  return <Boundary loaded={slot} failure={failure} />;
}
