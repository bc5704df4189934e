/** What labsite's own packages use of the contract, in Node and in the browser. Sections import `labsite/*`. */
export {
  BUILD_RECORD,
  catalogFile,
  chunkName,
  CONTENT_FILE,
  SERVER_FILE,
  type Assets,
  type Build,
  type BuildRoute,
} from "./build/build-format";
export type { PathOptions, RecordKind, Records } from "./content/contract";
export type { Pending, Written } from "./content/pending";
export { textOf, topElements } from "./prose/publish-markup";
export type { SharedLibrary } from "./rspack/shared-libraries";
export { isLang, LANGUAGES, otherLang, type Html, type Lang, type Phrase } from "./section/language";
export { DOWNLOAD_HEADER } from "./section/replies";
export { basenameOf, splitPath } from "./section/split-path";
export { downloadPath, FILES_PATH, hrefFor, isSitePath, languagePrefix } from "./section/urls";
export { restorePhrases } from "./section/wire-phrases";
