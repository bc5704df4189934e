/** On a 48-unit square: the outline, and the detail that is drawn in the accent colour. */
const DRAWINGS = {
  book: [
    "M24 13c-5-4-12-4-18-3v27c6-1 13-1 18 3 5-4 12-4 18-3V10c-6-1-13-1-18 3v27",
    "M11 18q4 0 8 1.5M11 25q4 0 8 1.5M37 18q-4 0-8 1.5",
  ],
  car: [
    "M9 34H5v-7l5-3 4-8h17l6 8 6 2v8h-4M19 34h10M10 24h27M23 16v8M9 34a5 5 0 1 0 10 0 5 5 0 1 0-10 0M29 34a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
    "M19 11q4-3 8 0M15.5 7q7.5-6 15 0",
  ],
  chart: ["M6 6v36h36M14 42V32h6v10M25 42V28h6v14M36 42V22h6v20", "M12 24l9-8 6 4L40 8M33 8h7v7"],
  chip: [
    "M12 12h24v24H12zM18 12V6M24 12V6M30 12V6M18 42v-6M24 42v-6M30 42v-6M6 18h6M6 24h6M6 30h6M36 18h6M36 24h6M36 30h6",
    "M19 19h10v10H19z",
  ],
  code: ["M5 9h38v30H5zM5 16h38M9 12.5h1M13 12.5h1", "M17 23l-5 4.5 5 4.5M31 23l5 4.5-5 4.5M26 21l-4 13"],
  flask: ["M17 6h14M20 6v13L9 38q-1.5 4 3 4h24q4.5 0 3-4L28 19V6", "M16 31h16M20 36.5h1M27 36.5h1M23.5 25h1"],
  globe: [
    "M6 24a18 18 0 1 0 36 0 18 18 0 1 0-36 0M8 17h32M8 31h32",
    "M24 6c-11 9-11 27 0 36 11-9 11-27 0-36",
  ],
  key: [
    "M25 23L40 8l4 4M34 14l4 4M6 31a11 11 0 1 0 22 0 11 11 0 1 0-22 0",
    "M13 31a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  ],
  lock: ["M10 21h28v21H10zM16 21v-7a8 8 0 0 1 16 0v7", "M21 29a3 3 0 1 0 6 0 3 3 0 1 0-6 0M24 32v5"],
  mask: [
    "M4 15q10-4 20 1 10-5 20-1 1 19-11 19-5 0-9-5-4 5-9 5Q3 34 4 15z",
    "M10 22q6-2 9 4-7 2-9-4M38 22q-6-2-9 4 7 2 9-4",
  ],
  network: [
    "M5 33h10v9H5zM19 33h10v9H19zM33 33h10v9H33zM24 17v16M10 33v-8h28v8",
    "M16 6h16v11H16zM20 11.5h1",
  ],
  neural: [
    "M11 13l9 8M11 35l9-8M28 21l9-8M28 27l9 8M12 10h24M12 38h24M4 10a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 38a4 4 0 1 0 8 0 4 4 0 1 0-8 0M36 10a4 4 0 1 0 8 0 4 4 0 1 0-8 0M36 38a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
    "M19 24a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
  ],
  shield: ["M24 5l16 6v12c0 10-7 17-16 20C15 40 8 33 8 23V11z", "M17 24l5 5 10-11"],
} as const;

type IconName = keyof typeof DRAWINGS;

export const ICON_NAMES = Object.keys(DRAWINGS) as [IconName, ...IconName[]];

/** Another backend may name an icon that is not here. */
export function iconDrawing(name: string | undefined): readonly [outline: string, detail: string] {
  return DRAWINGS[ICON_NAMES.find((known) => known === name) ?? "book"];
}
