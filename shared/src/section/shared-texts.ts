import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";

/** The catalogs of the parts that every section shares. */
export const SHARED_TEXTS = { hu, en };
