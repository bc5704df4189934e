import { fieldTypes } from "@citation-js/plugin-bibtex/lib/input/constants.js";
import { formatField, type Entry } from "./entry";
import { MONTHS } from "./months";

const NOT_FOR_CITING = "abstract keywords annotation annote file pdf library crossref xref xdata ids".split(
  " ",
);

/** Only known fields go out, so whatever a reference manager adds for its owner stays private. */
export const CITED_FIELDS = new Set(
  [
    ...Object.keys(fieldTypes),
    ..."address school journal key day archiveprefix primaryclass articleno numpages pmid".split(" "),
  ].filter((name) => !NOT_FOR_CITING.includes(name)),
);

/** BibTeX's standard styles lack biblatex's types and field names, while biblatex also takes the older ones. */
const CLASSIC_TYPES = new Map(
  Object.entries({
    collection: "book",
    reference: "book",
    mvbook: "book",
    mvcollection: "book",
    mvreference: "book",
    mvproceedings: "proceedings",
    inreference: "incollection",
    online: "misc",
    electronic: "misc",
    www: "misc",
  }),
);

/** The values of `type` that an entry type says by itself. */
const IMPLIED = new Set(["phdthesis", "mathesis", "mastersthesis", "techreport"]);

function withClassicType({ type, fields }: Entry): Pick<Entry, "type" | "fields"> {
  if (type !== "thesis" && type !== "report") return { type: CLASSIC_TYPES.get(type) ?? type, fields };
  const genre = fields.get("type") ?? "";
  const classic = new Map(fields);
  if (IMPLIED.has(genre)) classic.delete("type");
  if (type === "report") return { type: "techreport", fields: classic };
  if (!genre || genre === "bathesis") classic.set("type", genre ? "Bachelor's thesis" : "Thesis");
  return { type: /ph\.? ?d|doctor/i.test(genre) ? "phdthesis" : "mastersthesis", fields: classic };
}

function withClassicNames({ type, fields }: Pick<Entry, "type" | "fields">): Entry["fields"] {
  const classicName = (name: string): string => {
    if (name === "journaltitle") return "journal";
    // Beside `year`, as ACM writes it, `location` is the conference's and not the publisher's.
    if (name === "location" && fields.has("date") && !fields.has("address")) return "address";
    return name === "institution" && type.endsWith("thesis") && !fields.has("school") ? "school" : name;
  };
  const classic = new Map<string, string>();
  for (const [name, value] of fields) classic.set(classicName(name), value);
  const [date, year, month] = /^(\d{4})(?:-(\d\d))?/.exec(fields.get("date") ?? "") ?? [];
  if (!year || fields.has("year")) return classic;
  classic.set("year", year);
  const monthName = MONTHS[Number(month) - 1];
  if (monthName) classic.set("month", monthName);
  if (date === fields.get("date")) classic.delete("date");
  return classic;
}

/** The entry as a visitor copies it: it needs no macro and no other entry. */
export function standaloneBibtex(entry: Entry): string {
  const classic = withClassicType(entry);
  const lines = [...withClassicNames(classic)].filter(([name]) => CITED_FIELDS.has(name)).map(formatField);
  return [`@${classic.type}{${entry.key.replace(/\s/g, "")}`, ...lines].join(",\n") + "\n}";
}
