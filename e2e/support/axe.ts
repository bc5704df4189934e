import AxeBuilder from "@axe-core/playwright";

/** What axe finds on the page as it is now, a line for each element. */
export async function violations(page) {
  // Loading axe takes as long as running it, so a page keeps the copy that it has.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  // Legacy mode saves a second page per run. It gives up only frames from other origins.
  const axe = new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
}
