/** What the shell puts around a section's components. */
export { Boundary } from "./boundary";
export { createI18n } from "./create-i18n";
export { defer } from "./defer";
export { Detour } from "./detour";
export { Failure } from "./failure";
export { watchLinks, type LinkTargets } from "./in-page-links";
export { RuntimeContext, type Runtime } from "./runtime";
export { addTexts, UNTRANSLATED, withoutMarks, type Texts } from "./untranslated";
