import { routeConflict } from "./route-conflict";

const claims = (name, routes, resources = []) => ({
  name,
  routes: routes.map((path) => ({ path })),
  resources: resources.map((path) => ({ path })),
});
const education = claims("education", ["/education/:courseId"], ["/v1/data/education/:id"]);

test.each(["/education/:courseId", "/Education/:other/", "/v1/data/education/:x"])(
  "%s, as a page or a resource, is refused when another section has its shape",
  (path) => {
    const reason = `the route ${path} belongs to education`;
    expect(routeConflict(claims("news", [path]), [education])).toBe(reason);
    expect(routeConflict(claims("news", [], [path]), [education])).toBe(reason);
  },
);

test("a fixed path under another section's parameter is free", () => {
  expect(routeConflict(claims("students", ["/education/projects", "/assets-page"]), [education])).toBeNull();
});

test("when a newcomer wants a route, its present owner keeps it", () => {
  const newcomer = claims("news", ["/education/:id"]);
  expect(routeConflict(education, [newcomer], education)).toBeNull();
  expect(routeConflict(newcomer, [education])).toMatch("belongs to education");
});

test.each(["/assets", "/assets/:file", "/Healthz/", "/v1/bonus-point"])("%s is the server's", (path) => {
  expect(routeConflict(claims("news", [path]), [])).toBe(`the route ${path} belongs to the server`);
});
