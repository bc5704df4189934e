import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";

/** The section's catalogs, for the words that publishing puts into documents and search entries. */
export const WORDS = { hu, en };
