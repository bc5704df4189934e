import type { Language } from "labsite/content";

export interface Lab {
  name?: string;
  languages?: Language[];
}

/** Quoted, unless YAML is certain to read it as that text. */
const scalar = (text: string): string =>
  /^\p{L}[\p{L}\p{N} /_-]*$/u.test(text) && !/^(no|null|true|false|yes|on|off)$/i.test(text)
    ? text
    : JSON.stringify(text);

/** The blank `site.yaml` with what is known of the lab. Its languages bring the machine's time zone. */
export function withLab(template: string, { name, languages }: Lab): string {
  // It is undefined where the machine's zone has no name.
  const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone as string | undefined;
  const values: Record<string, string | undefined> = {
    name: name && scalar(name),
    languages: languages && `[${languages.map(scalar).join(", ")}]`,
    time_zone: languages && (timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC"),
  };
  return template.replace(/^(?:# )?(\w+): .*/gm, (line, key: string) =>
    values[key] ? `${key}: ${values[key]}` : line,
  );
}
