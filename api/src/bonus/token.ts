import { createHash, randomInt } from "node:crypto";

/** None of 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G (like 6), or U and V. */
export const TOKEN_ALPHABET = "34679ACDEFHJKMNPRTWXY";

/** 16 characters, which is 70 random bits, in groups of four. */
export function newToken(): string {
  const character = (): string => TOKEN_ALPHABET.charAt(randomInt(TOKEN_ALPHABET.length));
  const group = (): string => Array.from({ length: 4 }, character).join("");
  return Array.from({ length: 4 }, group).join("-");
}

/**
 * Ignores case, spaces, and hyphens along with the dashes that phones and word processors make of
 * them. A token is random, so its hash needs no salt. Issued tokens depend on this never changing.
 */
export function hashToken(typed: string): string {
  const token = typed.replace(/[\s\p{Pd}\p{Cf}−]/gu, "").toUpperCase();
  return createHash("sha256").update(token).digest("hex");
}
