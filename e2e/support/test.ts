import { test as base, expect } from "@playwright/test";
import { startSite } from "./labsite";

/** A console error fails the test, unless it adds a pattern for it to `allowedErrors`. */
export const test = base.extend<{ allowedErrors: RegExp[]; ownSite: typeof startSite }>({
  baseURL: async ({ baseURL }, provide) => provide(baseURL ?? process.env.E2E_SITE),
  allowedErrors: [
    async ({ context }, provide) => {
      const allowed: RegExp[] = [];
      const errors: string[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => errors.push(String(error.error())));
      await provide(allowed);
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  /** Starts a site that stops when the test ends, once its page is closed. */
  ownSite: async ({ context }, provide) => {
    const sites = [];
    await provide(async (options) => {
      sites.push(await startSite(options));
      return sites.at(-1);
    });
    await Promise.all(context.pages().map((page) => page.close()));
    await Promise.all(sites.map((site) => site.stop()));
  },
});

/** Opens a page and waits until it has hydrated. */
export async function open(page, url: string) {
  const response = await page.goto(url);
  await page.locator("html[data-hydrated]").waitFor({ state: "attached" });
  return response;
}

export { expect };
