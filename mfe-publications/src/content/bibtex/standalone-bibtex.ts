import { fieldTypes } from "@citation-js/plugin-bibtex/lib/input/constants.js";
import type { Entry } from "./entry";
import { MONTHS } from "./months";

const NOT_FOR_CITING = "abstract keywords annotation annote file pdf library crossref xref xdata ids".split(
  " ",
);

/** Only known fields go out, so whatever a reference manager adds for its owner stays private. */
const CITED = new Set(
  [
    ...Object.keys(fieldTypes),
    ..."address school journal key day archiveprefix primaryclass articleno numpages pmid".split(" "),
  ].filter((name) => !NOT_FOR_CITING.includes(name)),
);

/** Plain BibTeX styles know neither `journaltitle` nor `date`, while biblatex also takes the older names. */
function withClassicNames(fields: Entry["fields"]): Entry["fields"] {
  const classic = new Map(
    [...fields].map(([name, value]) => [name === "journaltitle" ? "journal" : name, value]),
  );
  const [date, year, month] = /^(\d{4})(?:-(\d\d))?/.exec(fields.get("date") ?? "") ?? [];
  if (!year || fields.has("year")) return classic;
  classic.set("year", year);
  const monthName = MONTHS[Number(month) - 1];
  if (monthName) classic.set("month", monthName);
  if (date === fields.get("date")) classic.delete("date");
  return classic;
}

/** The entry as a visitor copies it: it needs no macro and no other entry. */
export function standaloneBibtex({ type, key, fields }: Entry): string {
  const lines = [...withClassicNames(fields)]
    .filter(([name]) => CITED.has(name))
    .map(([name, value]) => {
      const isMonth = name === "month" && MONTHS.includes(value);
      return `  ${name} = ${isMonth ? value.slice(0, 3).toLowerCase() : `{${value}}`}`;
    });
  return [`@${type}{${key.replace(/\s/g, "")}`, ...lines].join(",\n") + "\n}";
}
