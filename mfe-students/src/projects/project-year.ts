/** From December on, students choose topics for the next year. `today` is `YYYY-MM-DD`. */
export function projectYear(today: string): number {
  return Number(today.slice(0, 4)) + (today.slice(5, 7) === "12" ? 1 : 0);
}
