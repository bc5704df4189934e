import { setPublishing } from "labsite/testing";
import { readWrittenDate, readWrittenWeekly } from "./read-written";

const inSite = (languages) => setPublishing({ languages: languages.split(" ") });

test.each([
  ["en", "Mon 8 Feb 2027 at 2:15 pm (online)", { start: "14:15", note: "(online)" }],
  ["en", "February 8, 2027, 2:15-4 pm", { start: "14:15", end: "16:00" }],
  ["de en", "Montag, 08.02.2027, 14.15 bis 16 Uhr", { start: "14:15", end: "16:00" }],
  ["de en", "8. Februar 2027 14:15 Uhr", { start: "14:15" }],
  ["de en", "8. Februar 2027 14:15 (Einlass 14 Uhr)", { start: "14:15", note: "(Einlass 14 Uhr)" }],
  ["fr", "8 février 2027 à 14h", { start: "14:00" }],
  ["ja", "2027年2月8日（月）午後2時15分", { start: "14:15" }],
])("on a site in %s, %s is read with its time", (languages, text, time) => {
  inSite(languages);
  expect(readWrittenDate(text)).toEqual({ date: "2027-02-08", note: "", ...time });
});

test.each([
  ["de", "montags 14-16 Uhr"],
  ["pt-BR", "segunda-feira 14:00-16:00"],
  ["ja", "月曜14時〜16時"],
  ["zh-Hans", "周一下午2点至4点"],
  ["he", "יום שני 14:00-16:00"],
  ["ar", "الاثنين ١٤:٠٠-١٦:٠٠"],
])("on a site in %s, %s is Monday from two to four", (languages, text) => {
  inSite(languages);
  expect(readWrittenWeekly(text)).toEqual({ weekday: 1, start: "14:00", end: "16:00", note: "" });
});
