import { prosePageSchemas, publishProsePages } from "../prose/publish-prose-pages";
import type { ContentModule } from "./contract";

/** A section's content module, with the Markdown pages that a lab may add to any section. */
export function defineContent({ schemas, needs, publish }: Partial<ContentModule> = {}): ContentModule {
  return {
    schemas: { ...prosePageSchemas, ...schemas },
    needs,
    async publish(context) {
      await publishProsePages(context);
      await publish?.(context);
    },
  };
}
