import { screen } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import { catalogs, members } from "../members/members.test-support";
import route from "./contact-route";

const show = (contact, people = members) =>
  renderPage(route, { catalogs, data: { contact: { units: [], ...contact }, members: people } });

test("the office table has only the active members", async () => {
  await show({});
  const [, ...rows] = screen.getAllByRole("row");
  expect(rows.map((row) => row.textContent)).toEqual(["A.1Dr. Anna Kiss", "–Örs Bodó"]);
});

test("a map with no link is still shown", async () => {
  await show({ map: { src: "/assets/map.svg", widths: [], width: 2, height: 1, alt: "By the river" } }, []);
  expect(screen.getByRole("img", { name: "By the river" })).toBeVisible();
  expect(screen.queryByRole("link")).toBeNull();
});

test("with no content the page says so and has no empty parts", async () => {
  await show({}, []);
  expect(screen.getByText("No contact details have been published yet.")).toBeVisible();
  expect(screen.queryByRole("heading", { level: 2 })).toBeNull();
});
