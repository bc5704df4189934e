import en from "../assets/i18n/en.json";
import hu from "../assets/i18n/hu.json";

export const catalogs = { hu, en };
