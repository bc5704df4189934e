import type { Coordinates } from "../contact/contact";

/** Decimals are required: with a decimal comma allowed, "47,19" could be one number or two. */
const DEGREES = String.raw`(-?\d{1,3}[.,]\d+)°?`;
const PAIR = new RegExp(String.raw`^${DEGREES}(?: ?([NS]))?[,; ]+${DEGREES}(?: ?([EW]))?$`, "i");

function signed(degrees = "", hemisphere = ""): number {
  const value = Number(degrees.replace(",", "."));
  return /[SW]/i.test(hemisphere) ? -Math.abs(value) : value;
}

/** Reads a pair as map services copy it: "47.5316, 19.0522" or "47.5316° N, 19.0522° E". */
export function readCoordinates(text: string): Coordinates | null {
  const match = PAIR.exec(text);
  if (!match) return null;
  const latitude = signed(match[1], match[2]);
  const longitude = signed(match[3], match[4]);
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? { latitude, longitude } : null;
}
