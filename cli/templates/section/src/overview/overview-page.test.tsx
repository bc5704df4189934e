import { screen } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import en from "../../assets/i18n/en.json";
import route from "./overview-route";

const show = (overview) => renderPage(route, { catalogs: { en }, data: { overview } });

test("each item has its heading and its text", async () => {
  await show({ items: [{ title: "Open day", text: "<p>On 12 May.</p>" }] });
  expect(screen.getByRole("heading", { name: "Open day" })).toBeVisible();
  expect(screen.getByText("On 12 May.")).toBeVisible();
});

test("with no content the page says so", async () => {
  await show({ items: [] });
  expect(screen.getByText(en.overview.empty)).toBeVisible();
});
