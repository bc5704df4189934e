/** The plugin's tables. Its parser is not used: it keeps neither source text nor line numbers. */
declare module "@citation-js/plugin-bibtex/lib/input/constants.js" {
  export const commands: Record<string, string | null>;
  export const mathCommands: Record<string, string>;
  export const diacritics: Record<string, string>;
  export const mathScripts: Record<"^" | "_", Record<string, string>>;
  export const defaultStrings: Record<string, string>;
  export const fieldTypes: Record<string, unknown>;
}
