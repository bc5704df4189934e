import { serveLocalSite } from "@labsite/server";
import type { Command } from "commander";
import { runUntilStopped } from "../serve/run-until-stopped";
import { serveOptionsOf, withServeOptions, type ServeFlags } from "./serve-options";

export function addStartCommand(program: Command): void {
  withServeOptions(program.command("start"))
    .description("serve the site, and publish each saved content file")
    .action((flags: ServeFlags) =>
      runUntilStopped((output) => serveLocalSite({ ...serveOptionsOf(flags), ...output })),
    );
}
