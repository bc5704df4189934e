import { field } from ".";

test.each([
  ["an address with @", field.email(), "ada@example.org", "ada (at) example.org"],
  ["an address with (at)", field.email(), "ada(AT)example.org", "ada (at) example.org"],
  ["an address pasted as a link", field.email(), "mailto:ada@example.org", "ada (at) example.org"],
  ["a word in another case", field.oneOf(["msc", "bsc"]), "MSc", "msc"],
  ["a single value for a list", field.list(field.text()), "one", ["one"]],
  ["an absent list", field.list(field.text()), undefined, []],
  ["a Hungarian yes", field.flag(), "Igen", true],
  ["a dotted date", field.date(), "2027. 2. 8.", "2027-02-08"],
])("%s reads as the clean value", (_, schema, written, expected) => {
  expect(schema.parse(written)).toEqual(expected);
});

test("a date that could be two days says so", () => {
  expect(() => field.date().parse("03/04/2027")).toThrow("is ambiguous");
});

test("a script link is refused", () => {
  expect(() => field.link().parse("javascript:alert(1)")).toThrow("A link starts with");
});
