import type { ContentModule, RecordKey } from "./contract";

/** A section's content module. The publisher reads the Markdown pages in its `pages/` by itself. */
export function defineContent(content: Partial<ContentModule> = {}): ContentModule {
  return { publish: () => Promise.resolve(), ...content };
}

/** Gives a kind of record its type. A section that needs it declares the fields that it reads. */
export function declareRecord<Value = unknown>(kind: string): RecordKey<Value> {
  return kind as RecordKey<Value>;
}
