import type { ReactNode } from "react";

/** A round maze with one way to its centre, in the lab's accent. Each ring's gates are at these turns. */
const GATES = [62, 30, 48, 12, 26, -8, 4, -22, -12, -34, -42];

const radiusOf = (ring: number): number => 34 + ring * 16;

/** A point on a circle; `turn` is in hundredths of a full turn. */
function point(radius: number, turn: number): string {
  const angle = (turn / 100) * 2 * Math.PI;
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}

function arc(radius: number, from: number, to: number): string {
  return `A${radius} ${radius} 0 ${Math.abs(to - from) > 50 ? 1 : 0} ${to > from ? 1 : 0} ${point(radius, to)}`;
}

const walls = GATES.map((gate, ring) => {
  const radius = radiusOf(ring);
  const halfGate = 150 / radius;
  return `M${point(radius, gate + halfGate)}${arc(radius, gate + halfGate, gate + 100 - halfGate)}`;
}).join("");

const way = GATES.map((gate, ring) => {
  const corridor = radiusOf(ring) + 8;
  const next = GATES[ring + 1];
  return `L${point(corridor, gate)}${next === undefined ? "" : arc(corridor, gate, next)}`;
}).join("");

export function Motif({ className }: { className?: string }): ReactNode {
  return (
    <svg
      className={className}
      viewBox="-206 -206 412 412"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <circle r="194" fill="currentColor" stroke="none" opacity="0.05" />
      <path d={walls} strokeWidth="1.25" opacity="0.4" />
      <path d={`M0 0${way}`} strokeWidth="3" />
      <circle r="11" fill="currentColor" />
    </svg>
  );
}
