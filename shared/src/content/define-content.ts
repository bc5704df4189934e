import { prosePageSchemas, publishProsePages } from "../prose/publish-prose-pages";
import type { ContentModule } from "./contract";

/** A section's content module, with the Markdown pages that a lab may add to any section. */
export function defineContent({
  schemas,
  needs,
  actions,
  publish,
}: Partial<ContentModule> = {}): ContentModule {
  return {
    schemas: { ...prosePageSchemas, ...schemas },
    needs,
    actions,
    async publish(context) {
      await publishProsePages(context);
      await publish?.(context);
    },
  };
}
