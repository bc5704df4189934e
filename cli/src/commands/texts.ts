import path from "node:path";
import {
  countOf,
  listTexts,
  loadBuild,
  localBuilds,
  readSiteSettings,
  writeMissingTexts,
} from "@labsite/publisher";
import { canonicalTag, type Language } from "@labsite/shared";
import { InvalidArgumentError, type Command } from "commander";
import { loadShippedBuilds } from "./load-shipped-builds";
import { contentOption } from "./options";

interface Flags {
  content: string;
  from?: string;
  list?: boolean;
}

function languageTag(text: string): Language {
  const tag = canonicalTag(text);
  if (tag) return tag;
  throw new InvalidArgumentError("Give a language's tag, such as pl or pt-BR.");
}

export function addTextsCommand(program: Command): void {
  program
    .command("texts")
    .description("add the interface's texts that a language lacks to SECTION/i18n/TAG.yaml, to be translated")
    .argument("<tag>", "the language, such as pl or pt-BR", languageTag)
    .addOption(contentOption())
    .option("--from <build>", "the build folder of a section that the package does not ship")
    .option("--list", "write nothing, and print every key with the text that it has")
    .action(texts);
}

function texts(lang: Language, { content, from, list }: Flags): void {
  const contentFolder = path.resolve(content);
  const { languages } = readSiteSettings(contentFolder);
  const builds = from ? [loadBuild(path.resolve(from))] : localBuilds(loadShippedBuilds(), contentFolder);
  if (list) return console.log(listTexts(builds, contentFolder, lang).join("\n\n"));

  const files = writeMissingTexts(builds, contentFolder, lang);
  for (const { file, added, untranslated } of files)
    console.log(`${path.relative(".", file)}: added ${countOf(added, "key")}; ${untranslated} to translate`);
  if (files.length === 0)
    console.log(
      `No text is missing in ${lang}. To reword one, find its key with labsite texts ${lang} --list.`,
    );
  if (!languages.some((each) => `${each}-`.startsWith(`${lang}-`)))
    console.log(`To show the site in this language, add ${lang} to "languages" in site.yaml.`);
}
