import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

const ENDINGS = [".ts", ".tsx", "/index.ts"];

function resolve(from, request) {
  const base = request.startsWith(".") && path.resolve(path.dirname(from), request);
  return base ? ENDINGS.map((ending) => base + ending).find(existsSync) : undefined;
}

const importsByFile = new Map();

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
    importsByFile.set(
      file,
      importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []),
    );
  }
  return importsByFile.get(file);
}

/** The files on a way of imports from `start` to `goal`, or null when there is none. */
function chain(start, goal, seen = new Set()) {
  if (start === goal) return [goal];
  if (seen.has(start)) return null;
  seen.add(start);
  for (const next of importsOf(start)) {
    const rest = chain(next, goal, seen);
    if (rest) return [start, ...rest];
  }
  return null;
}

/** Refuses an import cycle inside a package. Unlike `import/no-cycle`, it counts imports of types too. */
export default {
  meta: { type: "problem", messages: { cycle: "Import cycle: {{files}}." } },
  create: (context) => ({
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]"(node) {
      const target = resolve(context.filename, node.source.value);
      const files = target && chain(target, context.filename);
      if (!files) return;
      const names = [context.filename, ...files].map((file) => path.basename(file));
      context.report({ node, messageId: "cycle", data: { files: names.join(" → ") } });
    },
  }),
};
