import type { Command } from "commander";
import type { PapersOptions } from "../papers/run-papers";
import { contentOption, dataOption } from "./options";

const ENVIRONMENT = `
Environment:
  CONTACT_EMAIL  an address that the services can write to (Crossref is then faster)
  DOI_URL        in place of https://doi.org
  ORCID_URL      in place of https://pub.orcid.org`;

export function addPapersCommand(program: Command): void {
  const papers = program
    .command("papers")
    .description("fetch papers from doi.org and ORCID into the publication list");
  const subcommand = (name: string, description: string): Command =>
    papers
      .command(name)
      .description(description)
      .addOption(contentOption())
      .addOption(dataOption())
      .addHelpText("after", ENVIRONMENT);

  subcommand("add", "append papers to publications/added.bib")
    .argument("[id...]", "DOIs, arXiv ids or their URLs (default: those on standard input)")
    .action(async (ids: string[], options: PapersOptions) =>
      (await import("../papers/run-papers")).add(ids, options),
    );

  subcommand("sync", "write the members' works on ORCID to publications/orcid.bib")
    .option("--dry-run", "say what would change, and write nothing")
    .action(async (options: PapersOptions) => (await import("../papers/run-papers")).sync(options));
}
