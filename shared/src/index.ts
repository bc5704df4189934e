/** What labsite's own packages use of the contract, in Node and in the browser. Sections import `labsite/*`. */
export {
  BUILD_RECORD,
  catalogFile,
  chunkName,
  CONTENT_FILE,
  PROSE_MODULE,
  SERVER_FILE,
  type Assets,
  type Build,
  type BuildRoute,
} from "./build/build-format";
export type { Dated, PathOptions } from "./content/contract";
export { blockSlot, type BlockOffer, type BlockOption } from "./section/block-offer";
export { pending, type Pending, type Written } from "./content/pending";
export type { SHARED_EXPORTS, SharedLibrary } from "./rspack/shared-libraries";
export { byLang, isLang, LANGUAGES, otherLang, type Html, type Lang, type Phrase } from "./section/language";
export { DOWNLOAD_HEADER } from "./section/replies";
export { SHARED_TEXTS } from "./section/shared-texts";
export { basenameOf, splitPath } from "./section/split-path";
export { downloadPath, FILES_PATH, hrefFor, isSitePath, languagePrefix } from "./section/urls";
export { restorePhrases } from "./section/wire-phrases";
