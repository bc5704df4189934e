import path from "node:path";
import { localized, type Readers } from "labsite/content";
import { findDownload } from "./downloads";
import { finishFields } from "./finish-fields";
import { MARKDOWN_ENDING, readMarkdown } from "./markdown/read-markdown";
import { readImage } from "./read-image";
import type { Reading } from "./reading";
import { remember } from "./remember";
import { readSource } from "./source";
import { parseYaml } from "./yaml/parse-yaml";
import { readYaml } from "./yaml/read-yaml";

const ENDINGS: Record<string, RegExp> = { yaml: /\.ya?ml$/i, markdown: MARKDOWN_ENDING };

export function createReaders(reading: Reading): Readers {
  const fromRoot = (name: string): string => path.posix.join(reading.section, name);
  return {
    list(folder, kind) {
      const ending = ENDINGS[kind];
      const names = reading.folder
        .filesUnder(fromRoot(folder))
        .filter((file) => ending?.test(file) ?? file.toLowerCase().endsWith(kind.toLowerCase()))
        .map((file) => path.posix.join(folder, ending ? file.replace(ending, "") : file));
      return Promise.resolve([...new Set(names)].sort());
    },
    async yaml(name, schema) {
      const valid = readYaml(reading, fromRoot(name), schema, (source) =>
        remember(reading, ["yaml", source.file, source.text], ({ report }) => parseYaml(source, report)),
      );
      const finished = valid && (await finishFields(reading, valid));
      return finished && { value: finished.value, at: valid.at };
    },
    markdown: (name, schema) => readMarkdown(reading, fromRoot(name), schema),
    text(name, { maxBytes }) {
      const entry = reading.folder.find(fromRoot(name));
      const source = entry?.isFile ? readSource(reading, entry, maxBytes) : null;
      return Promise.resolve(source && { text: source.text, file: source.file });
    },
    async image(name, place) {
      const image = await readImage(
        reading,
        path.posix.relative(path.posix.dirname(place.file), fromRoot(name)),
        place,
      );
      return image && { ...image, alt: localized(() => "") };
    },
    download: (name) => Promise.resolve(findDownload(reading.downloads, name)),
  };
}
