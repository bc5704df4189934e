import { siteLanguages, z } from "labsite/content";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const made = new WeakMap<z.ZodType, { languages: string; json: JsonSchema }>();

/** A text's keys are the site's languages. */
function nameLanguages({ jsonSchema: node }: { jsonSchema: JsonSchema }): void {
  if (!node.perLanguage) return;
  node.properties = Object.fromEntries(
    siteLanguages().map((lang) => [lang, { type: ["string", "number", "boolean"] as never }]),
  );
  node.additionalProperties = false;
  delete node.propertyNames;
  delete node.perLanguage;
}

/** What an editor may write for the schema. It may come from a section's own copy of zod. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const languages = siteLanguages().join();
  const known = made.get(schema);
  if (known?.languages === languages) return known.json;
  const json = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override: nameLanguages,
  });
  made.set(schema, { languages, json });
  return json;
}
