/** Times are minutes since midnight. */
interface Row {
  start?: number;
  minutes?: number;
}

export interface Slot {
  start: number;
  end: number;
  /** By how many minutes the row before runs into this one. */
  overlap: number;
}

/** Each row begins when the one before it ends, unless it sets its own start. */
export function assignSlots<Given extends Row>(
  rows: Given[],
  opening: number,
  slotMinutes: number,
): { row: Given; slot: Slot }[] {
  let free = opening;
  return rows.map((row) => {
    const start = row.start ?? free;
    const slot = { start, end: start + (row.minutes ?? slotMinutes), overlap: Math.max(0, free - start) };
    free = slot.end;
    return { row, slot };
  });
}
