/** Made-up names and texts. The same seed always gives the same ones. */
import { createHash } from "node:crypto";

const WORDS = {
  en: `adaptive attack audit boundary cache channel circuit compiler controller data defence detector device
    driver evidence fault firmware gateway graph hidden industrial kernel key leak learning ledger malware
    measure memory model network noise packet patch policy privacy proof protocol replay robust router secure
    sensor signal silent timing token trace traffic trust update vehicle wireless`.split(/\s+/),
  hu: `adat áramkör átjáró bizalom biztonság csatorna csomag érzékelő eszköz forgalom frissítés hálózat hiba
    időzítés ipari jármű javítás jel kártevő kulcs meghajtó memória mérés modell napló nyom protokoll rejtett
    szabály szivárgás támadás tanulás útválasztó védelem vezérlő vizsgálat zaj`.split(/\s+/),
};
const GIVEN_NAMES = "Anna Bence Csilla Dénes Emese Ferenc Gréta Hunor Ilona János Klára Lőrinc".split(" ");
const NAME_PARTS = [
  "Al Bér Csal Dom Er Fény Gal Hár Ist Kő".split(" "),
  "a e o da le mo ri sze ta vö".split(" "),
  "falvi házi hegyi kúti laki réti teleki vári völgyi zugi".split(" "),
];

const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Each number below 1,000 has a family name of its own, so no two authors are taken for one. */
export function personAt(index) {
  const digits = [...String(index).padStart(3, "0")].reverse();
  return {
    family: NAME_PARTS.map((parts, place) => parts[digits[place]]).join(""),
    given: GIVEN_NAMES[index % GIVEN_NAMES.length],
  };
}

export function fiction(seed) {
  let state = createHash("sha256").update(seed).digest().readUInt32BE();
  /** A whole number from 0 to `limit` - 1, by a linear congruential generator. */
  function below(limit) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = (list) => list[below(list.length)];
  const phrase = (lang, words) => capital(times(words, () => pick(WORDS[lang])).join(" "));
  const paragraph = (lang, sentences) => times(sentences, () => `${phrase(lang, 8 + below(9))}.`).join(" ");
  return { below, pick, phrase, paragraph };
}
