import sax, { type QualifiedTag } from "sax";

/** In characters. It stops a small file from filling the memory through nested entities. */
const LARGEST_EXPANSION = 2 ** 24;

/** Only entities whose text is in the file: one that names another file is never fetched. */
const INTERNAL_ENTITY = /<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')/g;

export interface XmlHandler {
  open: (element: QualifiedTag, line: number) => void;
  close: () => void;
  text: (text: string) => void;
  instruction: (name: string, line: number) => void;
}

function decode(bytes: Buffer): string {
  const byMark = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 200))?.[1];
  return new TextDecoder(byMark ?? declared).decode(bytes);
}

/** Walks an XML file with its namespaces resolved and its entities expanded. Throws on malformed XML. */
export function parseXml(bytes: Buffer, handler: XmlHandler): void {
  // The parser keeps this object, so the limit can be lowered once the entities are known.
  const options = { xmlns: true, unparsedEntities: true, maxEntityCount: LARGEST_EXPANSION };
  const parser = sax.parser(true, options);
  parser.ondoctype = (doctype) => {
    for (const [, name = "", quoted, value = quoted ?? ""] of doctype.matchAll(INTERNAL_ENTITY)) {
      parser.ENTITIES[name] = value;
      options.maxEntityCount = Math.min(
        options.maxEntityCount,
        LARGEST_EXPANSION / Math.max(value.length, 64),
      );
    }
  };
  parser.onerror = (error) => {
    throw error;
  };
  parser.onopentag = (element) => handler.open(element as QualifiedTag, parser.line + 1);
  parser.onclosetag = handler.close;
  parser.ontext = parser.oncdata = handler.text;
  parser.onprocessinginstruction = ({ name }) => handler.instruction(name, parser.line + 1);
  parser.write(decode(bytes)).close();
}
