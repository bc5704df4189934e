import { z } from "labsite/content";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const made = new WeakMap<z.ZodType, JsonSchema>();

/** What an editor may write for the schema. It may come from a section's own copy of zod. */
export function toJsonSchema(schema: z.ZodType): JsonSchema {
  const json =
    made.get(schema) ?? z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" });
  made.set(schema, json);
  return json;
}
