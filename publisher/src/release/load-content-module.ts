import Module from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import * as contentLibrary from "labsite/content";

/**
 * Runs a build's content module as Node would, except that `labsite/content` is the publisher's
 * own, and that nothing is cached: a build may be loaded again after it has changed.
 */
export function loadContentModule(filename: string, code: string): contentLibrary.ContentModule {
  const load = Module.createRequire(filename);
  const supply = (name: string): unknown => (name === "labsite/content" ? contentLibrary : load(name));
  const loaded = { exports: {} as { default: contentLibrary.ContentModule } };
  const run = compileFunction(code, ["module", "exports", "require", "__filename", "__dirname"], {
    filename,
  });
  run.call(null, loaded, loaded.exports, supply, filename, path.dirname(filename));
  return loaded.exports.default;
}
