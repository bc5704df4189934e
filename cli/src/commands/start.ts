import type { Command } from "commander";
import { runUntilStopped } from "../site/run-until-stopped";
import { serveLocalSite } from "../site/serve-local-site";
import { serveOptionsOf, withServeOptions, type ServeFlags } from "./serve-options";

export function addStartCommand(program: Command): void {
  withServeOptions(program.command("start"))
    .description("serve the site, and publish each saved content file")
    .action(async (flags: ServeFlags) => runUntilStopped(await serveLocalSite(serveOptionsOf(flags))));
}
