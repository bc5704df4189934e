import type { Report } from "labsite/content";
import type { Draft } from "../release/draft";
import type { SiteReading } from "../site/read-site-file";

/** With no `time_zone`, calendars take times of day as UTC. Warns once for each section that has any. */
export function checkTimeZone({ file }: SiteReading, drafts: Draft[], report: Report): void {
  if (!file || file.value.time_zone) return;
  for (const { localTime } of drafts)
    if (localTime)
      report.warning(
        localTime,
        "This time, like every other, is taken as UTC: site.yaml has no time_zone",
        'Add a line such as "time_zone: Europe/Budapest" to site.yaml, or "time_zone: UTC" if that is right.',
      );
}
