import { render } from "@testing-library/react";
import { Text } from "../section/ui/text";
import { createI18n } from "./create-i18n";
import { addTexts, withoutMarks } from "./untranslated";

const i18n = createI18n("ru");
addTexts(i18n, "ru", "s", {
  title: "Статьи",
  close: "Close",
  list: { count_one: "{{count}} paper", count_other: "{{count}} papers" },
  $untranslated: ["close", "list.count_one", "list.count_other"],
});
const t = i18n.getFixedT("ru", "s");
const htmlOf = (element) => render(element).container.innerHTML;

test("an English text that stands in has English plural rules", () => {
  expect([1, 5, 21].map((count) => withoutMarks(t("list.count", { count })))).toEqual([
    "1 paper",
    "5 papers",
    "21 papers",
  ]);
});

test("only the English part of an element is marked, however the text got there", () => {
  const Heading = ({ text }) => <h1>{text}</h1>;
  expect(htmlOf(<Heading text={`${t("title")}: ${t("list.count", { count: 2 })}`} />)).toBe(
    '<h1>Статьи: <bdi lang="en">2 papers</bdi></h1>',
  );
  expect(htmlOf(<>{[t("title"), [t("close")]]}</>)).toBe('Статьи<bdi lang="en">Close</bdi>');
  expect(htmlOf(<Text value={t("close")} />)).toBe('<bdi lang="en">Close</bdi>');
  expect(htmlOf(<p>{t("title")}</p>)).toBe("<p>Статьи</p>");
});

test("an option and a labelled control take lang themselves, and a landmark leaves its content be", () => {
  expect(htmlOf(<option>{t("close")}</option>)).toBe('<option lang="en">Close</option>');
  expect(htmlOf(<button aria-label={t("close")} />)).toBe('<button aria-label="Close" lang="en"></button>');
  expect(htmlOf(<nav aria-label={t("close")}>{t("title")}</nav>)).toBe(
    '<nav aria-label="Close">Статьи</nav>',
  );
});
