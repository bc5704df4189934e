import { containFailures } from "./contain-failures";

const loaded = { status: 200, section: "people", module: "./member", data: { name: "Ada" }, head: null };

async function renderWith(throws, page = loaded) {
  const blamed = [];
  const visit = {
    map: {
      sections: {
        education: { slots: { "course-cards": "" } },
        publications: { slots: { "author-publications": "" } },
      },
    },
    onFailure: (section) => blamed.push(section),
  };
  const { document } = await containFailures(visit, page, async ({ status }, broken) => {
    if (status === 200 && throws(broken)) throw new Error("broken");
    return { status, broken };
  });
  return { ...document, blamed };
}

test("a slot that throws is the only part replaced, and its section is blamed", async () => {
  expect(await renderWith((broken) => !broken.includes("education/course-cards"))).toEqual({
    status: 200,
    broken: ["education/course-cards"],
    blamed: ["education"],
  });
});

test("a page that throws without its slots too becomes the error page", async () => {
  expect(await renderWith(() => true)).toEqual({ status: 500, broken: [], blamed: ["people"] });
});

test("data that is not JSON becomes the error page", async () => {
  expect(await renderWith(() => false, { ...loaded, data: { size: 1n } })).toMatchObject({ status: 500 });
});
