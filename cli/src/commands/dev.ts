import { serveFromSource } from "@labsite/server";
import type { Command } from "commander";
import { runUntilStopped } from "../serve/run-until-stopped";
import { sectionName } from "./options";
import { serveOptionsOf, withServeOptions, type ServeFlags } from "./serve-options";

export function addDevCommand(program: Command): void {
  withServeOptions(program.command("dev"))
    .description("serve the shell and the named sections from source, with hot reload")
    .argument("[names...]", "the sections to run from source", (name, earlier: string[] = []) => [
      ...earlier,
      sectionName(name),
    ])
    .option("--against <url>", "take the other sections, and the API's reads, from a deployed site")
    .action((names: string[], flags: ServeFlags & { against?: string }) =>
      runUntilStopped((output) =>
        serveFromSource({ ...serveOptionsOf(flags), ...output }, names, flags.against),
      ),
    );
}
