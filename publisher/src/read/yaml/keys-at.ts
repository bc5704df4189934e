import type { z } from "labsite/content";
import { toJsonSchema, type JsonSchema } from "../../schemas/to-json-schema";
import type { KeyPath } from "./yaml-tree";

/** The keys that a schema knows at a path, each with the `otherNames` that its group's metadata gives it. */
export function keysAt(schema: z.ZodType, path: KeyPath): Map<string, string[]> {
  let candidates = formsOf(toJsonSchema(schema));
  for (const key of path)
    candidates = candidates.flatMap(({ items, properties, additionalProperties }) =>
      formsOf(typeof key === "number" ? items : (properties?.[String(key)] ?? additionalProperties)),
    );
  return new Map(
    candidates.flatMap(({ properties = {}, otherNames = {} }) =>
      Object.keys(properties).map((key) => [key, (otherNames as Record<string, string[]>)[key] ?? []]),
    ),
  );
}

function formsOf(node: unknown): JsonSchema[] {
  if (typeof node !== "object" || node === null) return [];
  const { anyOf = [], oneOf = [], allOf = [] } = node as JsonSchema;
  return [node as JsonSchema, ...[...anyOf, ...oneOf, ...allOf].flatMap(formsOf)];
}
