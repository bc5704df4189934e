import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { packageRoot, writeAtomically } from "@labsite/renderer";

/** What differs between a folder of the workspace and a project of its own. */
export interface Layout {
  /** Beside the template's, by path. An object is written as JSON. */
  files: Record<string, string | object>;
  /** What to run first in the section's folder. */
  commands: string[];
  goingLive: string;
}

export function writeSection(name: string, to: { folder: string; content: string }, layout: Layout): void {
  const title = name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
  const fill = (text: string): string =>
    text.replaceAll("SECTION_NAME", name).replaceAll("SECTION_TITLE", title);

  copyTemplate("section", to.folder, fill);
  copyTemplate("section-content", to.content, fill);
  for (const [file, value] of Object.entries({ ...layout.files, "README.md": fill(readme(layout)) })) {
    const text = typeof value === "string" ? value : `${JSON.stringify(value, null, 2)}\n`;
    writeAtomically(path.join(to.folder, file), text);
  }
}

function copyTemplate(template: string, target: string, fill: (text: string) => string): void {
  const source = path.join(packageRoot(), "cli/templates", template);
  for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    const from = path.join(source, file);
    if (statSync(from).isFile()) writeAtomically(path.join(target, file), fill(readFileSync(from, "utf8")));
  }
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
