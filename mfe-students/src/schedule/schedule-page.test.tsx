import { screen } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import { catalogs } from "../catalogs.test-support";
import scheduleRoute from "./schedule-route";

test("the feed can be downloaded or subscribed to", async () => {
  const schedule = { title: "Talks", date: "2025-05-28", slotMinutes: 12, rooms: [] };
  await renderPage(scheduleRoute, { catalogs, data: { schedule } });
  expect(screen.getAllByRole("link", { name: /calendar/ }).map((link) => link.getAttribute("href"))).toEqual([
    "/en/education/projects/schedule/calendar.ics",
    "webcal://example.org/en/education/projects/schedule/calendar.ics",
  ]);
});
