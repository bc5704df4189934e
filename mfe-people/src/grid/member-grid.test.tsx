import { screen } from "@testing-library/react";
import { renderSlot } from "labsite/testing";
import { scene } from "../members/members.test-support";
import slot from "./member-grid-slot";

test("the grid has the active members, each with a portrait or initials", async () => {
  await renderSlot(slot, { group: "active" }, scene);
  const [kiss, bodo, ...others] = screen.getAllByRole("listitem");
  expect(others).toEqual([]);
  expect(kiss).toHaveTextContent(/^Dr. Anna Kiss.*Professor.*kiss \(at\) example.org$/);
  expect(kiss.querySelector("img")).toHaveAttribute("src", "/assets/kiss.svg");
  expect(bodo).toHaveTextContent("ÖB");
  expect(screen.getByRole("link", { name: "Örs Bodó" })).toHaveAttribute("href", "/en/member/bodo");
});

test("an inactive member is among the alumni, with where they are now", async () => {
  await renderSlot(slot, { group: "alumni" }, scene);
  expect(screen.getByRole("listitem")).toHaveTextContent(/Pál Nagy.*Acme Ltd/);
});

test("with nobody in the group the slot is empty", async () => {
  const { container } = await renderSlot(slot, { group: "alumni" }, { data: { members: [] } });
  expect(container).toBeEmptyDOMElement();
});
