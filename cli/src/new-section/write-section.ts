import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { packageRoot, writeAtomically } from "@labsite/renderer";
import { ENGLISH, nearestLanguage, type Language } from "@labsite/shared";
import { sampleContent } from "./sample-content";

/** What differs between a folder of the workspace and a project of its own. */
export interface Layout {
  /** Beside the template's, by path. An object is written as JSON. */
  files: Record<string, string | object>;
  /** What to run first in the section's folder. */
  commands: string[];
  goingLive: string;
}

interface Target {
  folder: string;
  content: string;
  languages: Language[];
}

export function writeSection(name: string, to: Target, layout: Layout): void {
  const title = name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
  const fill = (text: string): string =>
    text.replaceAll("SECTION_NAME", name).replaceAll("SECTION_TITLE", title);

  const template = path.join(packageRoot(), "cli/templates/section");
  for (const file of templateFiles(template, to.languages))
    writeAtomically(path.join(to.folder, file), fill(readFileSync(path.join(template, file), "utf8")));
  writeAtomically(path.join(to.content, "overview.yaml"), sampleContent(to.languages));
  for (const [file, value] of Object.entries({ ...layout.files, "README.md": fill(readme(layout)) })) {
    const text = typeof value === "string" ? value : `${JSON.stringify(value, null, 2)}\n`;
    writeAtomically(path.join(to.folder, file), text);
  }
}

/** Of the catalogs, only the English one and those that the site would show. */
function templateFiles(template: string, languages: Language[]): string[] {
  const files = readdirSync(template, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(path.join(template, file)).isFile(),
  );
  const isCatalog = (file: string): boolean => path.basename(path.dirname(file)) === "i18n";
  const shipped = files.filter(isCatalog).map((file) => path.parse(file).name);
  const wanted = [ENGLISH, ...languages.map((lang) => nearestLanguage(lang, shipped))];
  return files.filter((file) => !isCatalog(file) || wanted.includes(path.parse(file).name));
}

function readme({ commands, goingLive }: Layout): string {
  return `# SECTION_TITLE

A section of a labsite website. Its page, \`/SECTION_NAME\`, shows \`content/SECTION_NAME/overview.yaml\`.

\`\`\`sh
${commands.join("\n")}
\`\`\`

${goingLive}
`;
}
