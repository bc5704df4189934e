import { screen } from "@testing-library/react";
import { renderSlot } from "labsite/testing";
import { scene } from "../members/members.test-support";
import slot from "./lecturer-names-slot";

test("the short form keeps the given order and shows an unknown id as it is", async () => {
  const { container } = await renderSlot(
    slot,
    { form: "short", userNames: ["bodo", "guest", "kiss"] },
    scene,
  );
  expect(container.textContent).toBe("Bodó Ö., guest, Kiss A.");
});

test("the full form lists each lecturer once, in display order, with guests last and unlinked", async () => {
  await renderSlot(slot, { form: "full", userNames: ["guest", "bodo", "kiss", "bodo", "guest"] }, scene);
  expect(screen.getAllByRole("listitem").map((item) => item.textContent)).toEqual([
    "Dr. Anna Kiss",
    "Örs Bodó",
    "guest",
  ]);
  expect(screen.getAllByRole("link").map((link) => link.getAttribute("href"))).toEqual([
    "https://example.org/~kiss",
    "/en/member/bodo",
  ]);
});

test("with no lecturers the slot is empty", async () => {
  const { container } = await renderSlot(slot, { form: "full", userNames: [] }, scene);
  expect(container).toBeEmptyDOMElement();
});
