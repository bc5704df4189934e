import * as field from "./field";
import { setPublishing } from "./publishing";
import { readLocalDate } from "./read-local-date";
import { standardTimes } from "./standard-times";

const inSite = (languages) => setPublishing({ languages: languages.split(" ") });

test.each([
  ["hu en", "8 Feb 2027"],
  ["hu en", "2027. február 8."],
  ["en", "Monday, February 8th, 2027"],
  ["en", "Mon 8th of Feb. 2027"],
  ["en-GB", "08/02/2027"],
  ["en-US", "2/8/2027"],
  ["de en ja", "08.02.2027"],
  ["de en ja", "Montag, 8. Februar 2027"],
  ["de en ja", "２０２７年2月8日（月）"],
  ["fr", "lundi 8 fevrier 2027"],
  ["es", "8 de febrero de 2027"],
  ["ko", "2027년 2월 8일"],
  ["ru", "8 февраля 2027 г."],
  ["he", "8 בפברואר 2027"],
  ["ar", "٨ فبراير ٢٠٢٧"],
])("on a site in %s, %s is 8 February", (languages, written) => {
  inSite(languages);
  expect(field.date().parse(written)).toBe("2027-02-08");
});

test.each([
  ["hu en", "08.02.2027", "ambiguous"],
  ["en", "08/02/2027", "ambiguous"],
  ["de en", "08/02/2027", "ambiguous"],
  ["fr en-US", "08/02/2027", "ambiguous"],
  ["de", "08.02.27", "ambiguous"],
  ["pl hr", "8 listopada 2027", "ambiguous"],
  ["en", "8. Oktober 2027", "unreadable"],
  ["en", "30 Feb 2027", "unreadable"],
  ["en", "8-10 Feb 2027", "unreadable"],
  ["en", "February 2027", "unreadable"],
  ["en", "after 8 Feb 2027", "unreadable"],
])("on a site in %s, %s is %s", (languages, written, kind) => {
  inSite(languages);
  expect(readLocalDate(written).kind).toBe(kind);
});

test("a wrong weekday is kept for the caller, and a date field refuses it", () => {
  inSite("en");
  expect(readLocalDate("Tuesday, 8 Feb 2027 10:15")).toMatchObject({ rest: "Tuesday 10:15" });
  expect(() => field.date().parse("Tuesday, 8 Feb 2027")).toThrow("is not a date");
});

test.each([
  ["en", "at 2:15 PM", "2:15 pm"],
  ["en", "14h", "14h"],
  ["de", "um 14 Uhr", "14:00"],
  ["de", "14.15 bis 16 Uhr", "14.15-16:00"],
  ["fr", "à 14h15", "14:15"],
  ["es", "2:15 p. m.", "2:15 pm"],
  ["ja", "午後2時15分〜4時", "2:15-4:00 pm"],
  ["ja", "3時限", "3時限"],
  ["zh-Hans", "上午10点半", "10:30 am"],
  ["ar", "٢:١٥ م", "2:15 pm"],
])("on a site in %s, the time %s is %s", (languages, written, standard) => {
  inSite(languages);
  expect(standardTimes(written)).toBe(standard);
});
