import { screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderPage } from "../testing";
import { definePage, Link, Slot, useQuery } from ".";

const page = (fallback?) =>
  definePage({
    loader: ({ loadSlot }) => loadSlot("member-grid", { group: "active" }),
    Component: function Members({ data }) {
      return (
        <>
          <Link to="/?tag=iot">Filter {useQuery().get("tag")}</Link>
          <Slot slot={data} fallback={fallback} />
        </>
      );
    },
  });

const throwing = () => {
  throw new Error("broken");
};

test("a filled slot shows the other section's component with its props", async () => {
  await renderPage(page(), { slots: { "member-grid": ({ group }) => <p>{group} members</p> } });
  expect(screen.getByText("active members")).toBeVisible();
});

test("an empty slot shows the page's fallback", async () => {
  await renderPage(page("nobody"));
  expect(screen.getByText("nobody")).toBeVisible();
});

test("a slot that throws offers Retry, and the rest of the page works", async () => {
  jest.spyOn(console, "error").mockImplementation(() => undefined);
  const { url } = await renderPage(page(), { slots: { "member-grid": throwing } });
  expect(screen.getByRole("alert")).toHaveTextContent("This part of the page could not be loaded.Retry");

  await userEvent.click(screen.getByRole("link", { name: "Filter" }));
  expect(await screen.findByRole("link", { name: "Filter iot" })).toHaveAttribute("href", "/en/?tag=iot");
  expect(url()).toBe("/?tag=iot");
});
