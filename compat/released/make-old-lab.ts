import { appendFile, cp, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { scratch } from "../../e2e/support/labsite";
import { run, serve } from "../../e2e/support/npm";
import { crawl } from "./crawl";
import { COURSE, oldLabFile, PUBLIC_ORIGIN, redeem, releasesOf, SCAFFOLD, SHIPPED } from "./old-lab";
import type { OldLab } from "./old-lab";

/** Builds a copy of the scaffold with the released checkout's tools, and gives its `dist`. */
async function buildScaffold(scaffold: string, checkout: string) {
  const project = path.join(await scratch(), "project");
  await cp(scaffold, project, { recursive: true });
  await symlink(path.join(checkout, "node_modules"), path.join(project, "../node_modules"), "junction");
  await mkdir(path.join(project, "node_modules"));
  await symlink(checkout, path.join(project, "node_modules/labsite"), "junction");
  await run(project, "node", path.join(checkout, "node_modules/@rspack/cli/bin/rspack.js"), "build");
  return path.join(project, "dist");
}

/** Leaves three points of two students, an unused token and a revoked one. */
async function fillLedger(site: string, labsite: (...args: string[]) => Promise<string>) {
  const bonus = (...args: string[]) => labsite("bonus", ...args, "--course", COURSE);
  const issued = await bonus("issue", "--count", "5", "--label", "Első hét");
  const [used, second, third, unused, revoked] = [...issued.matchAll(/token=([\w-]+)/g)].map(([, t]) => t);
  expect(await redeem(site, "ABC123", used)).toBe(200);
  expect(await redeem(site, "ABC123", second)).toBe(200);
  expect(await redeem(site, "012345", third)).toBe(200);
  await labsite("bonus", "revoke", "--token", revoked);
  await labsite("bonus", "backup", "backup.sqlite");
  const points = { totals: await bonus("export"), detail: await bonus("export", "--detail") };
  return { points, tokens: { used, unused, revoked } };
}

/** Uses the released commit as a lab would, and records its site. */
export default async function makeOldLab() {
  const { releasedCheckout } = await import("../../scripts/released-checkout.mjs");
  const checkout: string = releasedCheckout();
  const folder = (process.env.E2E_SCRATCH = await scratch());
  const bin = path.join(checkout, "cli/bin/labsite.cjs");
  const labsite = async (...args: string[]) => (await run(folder, "node", bin, ...args)).stdout;
  const [content, data, store, scaffold, backup] = [
    "content",
    ".labsite",
    "store",
    `mfe-${SCAFFOLD}`,
    "backup.sqlite",
  ].map((name) => path.join(folder, name));

  // The scaffold takes its labsite from here. The test of the source projects puts today's in that place.
  await writeFile(path.join(folder, "package.json"), '{"dependencies": {"labsite": "file:labsite.tgz"}}');
  await labsite("init", ".");
  await labsite("new-section", SCAFFOLD);
  await appendFile(path.join(content, "site.yaml"), `url: ${PUBLIC_ORIGIN}/\n`);
  for (const name of SHIPPED) await labsite("publish", name, "--to", store);
  const from = await buildScaffold(scaffold, checkout);
  await labsite("publish", SCAFFOLD, "--to", store, "--from", from, "--content", `${scaffold}/content`);
  await appendFile(path.join(content, "site.yaml"), `sections:\n  ${SCAFFOLD}: ../store/${SCAFFOLD}\n`);

  const site = await serve(folder, "node", bin, "start");
  try {
    const lab: OldLab = {
      ...{ checkout, content, data, store, scaffold, backup },
      ...(await fillLedger(site.url, labsite)),
      releases: await releasesOf(site.url),
      replies: await crawl(site.url),
    };
    await writeFile(oldLabFile(), JSON.stringify(lab));
    console.log(`The released site has ${Object.keys(lab.replies).length} addresses.`);
  } finally {
    await site.stop();
  }
  return () => rm(folder, { recursive: true, force: true });
}
