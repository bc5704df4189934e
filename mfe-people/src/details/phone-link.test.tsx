import { render, screen } from "@testing-library/react";
import { PhoneLink } from "./phone-link";

test("an international number can be dialled", () => {
  render(<PhoneLink number="+36 (1) 555-0100" />);
  expect(screen.getByRole("link")).toHaveAttribute("href", "tel:+3615550100");
});

test.each(["0100", "+36 1 555 0100 / 12", "+44 (0) 20 7946 0000"])("%s stays text", (number) => {
  const { container } = render(<PhoneLink number={number} />);
  expect(container.innerHTML).toBe(`<bdi dir="ltr">${number}</bdi>`);
});
