import { clampRgb, formatHex, wcagContrast } from "culori";
import { accentCss } from "./accent-css";

const pairOf = (accent) => accentCss(accent).match(/oklch\(.*?\)/g);

test("a dark accent stays itself on a light page", () => {
  expect(formatHex(pairOf("#7a1020")[0])).toBe("#7a1020");
});

test.each([undefined, "#fff", "#000", "#888", "#ff0", "#f00", "#0f0", "#00f", "#0ff"])(
  "text in the accent %s is readable in both themes",
  (accent) => {
    const [light, dark] = pairOf(accent).map((colour) => clampRgb(colour));
    expect(wcagContrast(light, "#fbfaf7")).toBeGreaterThanOrEqual(4.5);
    expect(wcagContrast(dark, "#111417")).toBeGreaterThanOrEqual(4.5);
  },
);
