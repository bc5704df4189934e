/** Hungarian spells some single letters with two or three characters. */
const FIRST_LETTER = /^(?:Dzs|Cs|Dz|Gy|Ly|Ny|Sz|Ty|Zs|\p{Lu})/u;
const DEGREE = /^(?:dr|prof|habil|phd)\.?,?$/i;

/** "Dr. Szabó Éva" gives "SzÉ". A name with no capital letter is kept whole. */
export function initials(name: string): string {
  const letters = name
    .split(/[\s-]+|(?<=\.)/)
    .filter((word) => !DEGREE.test(word))
    .map((word) => FIRST_LETTER.exec(word)?.[0] ?? "");
  return letters.join("") || name;
}
