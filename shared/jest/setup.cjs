const { format } = require("node:util");

if (typeof document !== "undefined") require("@testing-library/jest-dom");

// An unexpected console error fails the test. One that expects it mocks `console.error` itself.
let errors = [];

beforeEach(() => {
  errors = [];
  jest.spyOn(console, "error").mockImplementation((...parts) => errors.push(format(...parts)));
});

afterEach(() => {
  jest.restoreAllMocks();
  if (errors.length > 0) throw new Error(`Unexpected console error:\n${errors.join("\n")}`);
});
