import { act, fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useState } from "react";
import { hydrateRoot } from "react-dom/client";
import { renderToStaticMarkup } from "react-dom/server.node";
import { EARLY_EVENTS_SCRIPT, hasActedEarly, prepareReplay } from "./early-events";

/** Shows the server's HTML. Gives the function that makes the scripts arrive. */
function serve(page) {
  window.eval(EARLY_EVENTS_SCRIPT);
  document.body.innerHTML = `<div>${renderToStaticMarkup(page)}</div>`;
  return async () => {
    const replay = prepareReplay();
    await act(async () => hydrateRoot(document.body.firstElementChild, page));
    act(replay);
  };
}

/** Not with user-event: it wraps a field's `value`, and React then sees every event as a change. */
const type = (label, value) => fireEvent.input(screen.getByLabelText(label), { target: { value } });

function Order() {
  const [order, setOrder] = useState({ name: "", note: "Hello", size: "S", gift: false, pay: "cash" });
  const change = ({ target: { name, type, checked, value } }) =>
    setOrder((old) => ({ ...old, [name]: type === "checkbox" ? checked : value }));
  const field = (name) => ({ name, "aria-label": name, onChange: change });
  return (
    <form>
      <input {...field("name")} value={order.name} />
      <textarea {...field("note")} value={order.note} />
      <select {...field("size")} value={order.size}>
        <option>S</option>
        <option>L</option>
      </select>
      <input {...field("gift")} type="checkbox" checked={order.gift} />
      {["cash", "card", "cheque"].map((pay) => (
        <input
          key={pay}
          {...field("pay")}
          aria-label={pay}
          type="radio"
          value={pay}
          checked={order.pay === pay}
        />
      ))}
      <output>{Object.values(order).join("|")}</output>
    </form>
  );
}

test("each kind of field that was changed before hydration reaches its onChange", async () => {
  const hydrate = serve(<Order />);
  type("name", "Ada");
  type("note", "Hello there");
  type("size", "L");
  for (const choice of ["gift", "card", "cheque", "card"]) fireEvent.click(screen.getByLabelText(choice));
  await hydrate();
  expect(screen.getByRole("status")).toHaveTextContent("Ada|Hello there|L|true|card");
});

test("an untouched field gets no event, and a touched one keeps its caret", async () => {
  const [touched, untouched] = [jest.fn(), jest.fn()];
  const hydrate = serve(
    <p>
      <input aria-label="a" onChange={touched} />
      <input defaultValue="b" onChange={untouched} />
    </p>,
  );
  type("a", "root");
  screen.getByLabelText("a").setSelectionRange(3, 3);
  await hydrate();
  expect([touched.mock.calls.length, untouched.mock.calls.length]).toEqual([1, 0]);
  expect(screen.getByLabelText("a").selectionStart).toBe(3);
});

test("a button that needs the scripts is pressed once, however often it was tried; a popover's is not", async () => {
  const [theme, menu] = [jest.fn(), jest.fn()];
  const hydrate = serve(
    <p>
      <button type="button" onClick={theme}>
        <b>Theme</b>
      </button>
      <button type="button" popoverTarget="menu" onClick={menu}>
        Menu
      </button>
    </p>,
  );
  await userEvent.dblClick(screen.getByText("Theme"));
  await userEvent.click(screen.getByText("Menu"));
  await hydrate();
  expect([theme.mock.calls.length, menu.mock.calls.length]).toEqual([1, 0]);
});

test.each([
  [{ key: "F5" }, false],
  [{ key: "r", ctrlKey: true }, false],
  [{ key: "ArrowLeft", altKey: true }, false],
  [{ key: "f", ctrlKey: true }, true],
  [{ key: "PageDown" }, true],
])("the key %j takes over from a return to the saved place: %s", (key, takesOver) => {
  serve(<p />);
  fireEvent.keyDown(document.body, key);
  expect(hasActedEarly()).toBe(takesOver);
});
