import { screen } from "@testing-library/react";
import { renderPage } from "labsite/testing";
import en from "../../assets/i18n/en.json";
import homeRoute from "./home-route";

const headings = () => screen.getAllByRole("heading").map(({ textContent }) => textContent);
const scene = (home, slots = {}) => ({
  catalogs: { en },
  data: { home: { ways_on: [], spin_offs: [], ...home } },
  slots,
});

test("a lab with no home content and no members shows only its name", async () => {
  const { head } = await renderPage(homeRoute, scene({}));
  expect(headings()).toEqual(["Test Lab"]);
  expect(head.title).toBe("Test Lab");
});

test("members and alumni show under their headings, and the mission's links keep the language", async () => {
  await renderPage(
    homeRoute,
    scene({ mission: '<p><a href="/research">Ours</a></p>' }, { "member-grid": ({ group }) => group }),
  );
  expect(headings()).toEqual(["Test Lab", "Mission", "Members", "Alumni Network"]);
  expect(document.getElementById("alumni")).toHaveTextContent("alumni");
  expect(screen.getByRole("link", { name: "Ours" })).toHaveAttribute("href", "/en/research");
});
