import { createInterface } from "node:readline";
import { UserError } from "@labsite/renderer";
import { messageOf } from "@labsite/shell";
import { readLanguageList } from "./read-language-list";
import type { Lab } from "./with-lab";

/** Asks until the answers are valid. An empty one takes the suggestion in brackets. */
export async function askAboutLab(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<Lab> {
  const terminal = createInterface({ input, output });
  const lines = terminal[Symbol.asyncIterator]();

  async function ask(question: string, suggestion: string): Promise<string> {
    terminal.setPrompt(`${question} [${suggestion}]: `);
    terminal.prompt();
    const line = await lines.next();
    if (line.done)
      throw new UserError("Stopped, and nothing was written.", "Run the command again to start over.");
    return line.value.trim() || suggestion;
  }

  try {
    const name = await ask("The lab's name", "Our Lab");
    const { language } = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale);
    for (;;) {
      const typed = await ask(
        "Its languages, the main one first, such as de,en",
        language === "und" ? "en" : language,
      );
      try {
        return { name, languages: readLanguageList(typed) };
      } catch (error) {
        output.write(`${messageOf(error)}\n`);
      }
    }
  } finally {
    terminal.close();
  }
}
