import { act, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { ApiError } from "labsite/section";
import { renderPage } from "labsite/testing";
import { catalogs } from "../catalogs.test-support";
import route from "./bonus-route";

const forms = [
  { course: "ABCDEF01", closed: false },
  { course: "ABCDEF01-EN", closed: false },
  { course: "ABCDEF02", closed: true },
];
const { success, violation, bad_request: badRequest, error } = catalogs.en.bonus.outcome;

const show = (post, scene = {}) =>
  renderPage(route, {
    catalogs,
    url: "/?token=T-1",
    params: { courseId: "abcdef01-en" },
    data: { bonus: { forms } },
    api: { post },
    ...scene,
  });
const neptun = () => screen.getByLabelText("Neptun code");
const outcomes = () => [success, violation, badRequest, error].filter((text) => screen.queryByText(text));

test.each([
  [{ status: "success" }, success],
  [{ status: "forbidden" }, violation],
  [{ status: "bad_request" }, badRequest],
  [{ status: "constructor" }, error],
  [null, error],
  [409, violation],
  [400, badRequest],
  [403, error],
  [503, error],
  [0, error],
])("the answer %j gives only: %s", async (answer, text) => {
  const post = async () => (typeof answer === "number" ? Promise.reject(new ApiError("", answer)) : answer);
  await show(post, { form: { neptun: "ab12cd", token: "typed" } });
  expect(outcomes()).toEqual([text]);
  expect(screen.getByLabelText("Token")).toHaveValue("typed");
});

test("a new attempt clears the last outcome, is sent once, and repeats the code on success", async () => {
  let answer;
  const post = jest
    .fn(() => new Promise((resolve) => (answer = resolve)))
    .mockRejectedValueOnce(new ApiError("", 500));
  await show(post);
  await userEvent.type(neptun(), " ab12cd {Enter}");
  expect(outcomes()).toEqual([error]);

  await userEvent.dblClick(screen.getByRole("button"));
  expect(outcomes()).toEqual([]);
  expect(screen.getByText("Sending…")).toBeVisible();
  await act(async () => answer({ status: "success" }));
  expect(screen.getByRole("status")).toHaveTextContent(`${success}Neptun code: AB12CD`);
  expect(post).toHaveBeenCalledTimes(2);
  expect(post).toHaveBeenLastCalledWith("/v1/bonus-point", { neptun: "ab12cd", token: "T-1" });
});

test.each([
  ["ABCDEF02", true],
  ["ABCDEF01", false],
  [undefined, false],
])("a point that went to %s is pointed out: %s", async (tokenCourse, named) => {
  await show(async () => ({ status: "success", tokenCourse }), { form: { neptun: "AB12CD", token: "t" } });
  expect(screen.getByRole("status").textContent.includes(`recorded for ${tokenCourse}`)).toBe(named);
});

test.each(["Token", "Neptun code"])("an edit of the field %s takes the outcome away", async (label) => {
  await show(async () => ({ status: "success" }));
  await userEvent.type(neptun(), "AB12CD{Enter}");
  expect(outcomes()).toEqual([success]);
  await userEvent.type(screen.getByLabelText(label), "Z");
  expect(outcomes()).toEqual([]);
  expect(screen.getByLabelText(label)).toHaveFocus();
});

test.each(["", "AB12C", "AB12CDE", "AB12CŐ", "AB 2CD"])(
  "the code %j is not sent, and its field says why",
  async (code) => {
    const post = jest.fn();
    await show(post, { url: "/" });
    await userEvent.type(neptun(), `${code}{Enter}`);
    expect(neptun()).toHaveFocus();
    expect(neptun()).toHaveAccessibleDescription(code ? /exactly six/ : /Enter your/);
    expect(screen.getByLabelText("Token")).toHaveAccessibleDescription(/Enter the token/);
    expect(post).not.toHaveBeenCalled();
  },
);

test.each([
  [1, "Wait 1 second first"],
  [61, "Wait 2 minutes first"],
])("a 429 with %i s to wait says: %s", async (seconds, text) => {
  await show(() => Promise.reject(new ApiError("", 429, seconds)), {
    form: { neptun: "AB12CD", token: "t" },
  });
  expect(screen.getByRole("alert")).toHaveTextContent(text);
});

test.each([{ params: { courseId: "ABCDEF02" } }, { site: { acceptsPosts: false } }])(
  "with %j the form is over, and a post goes nowhere",
  async (scene) => {
    const post = jest.fn();
    await show(post, { ...scene, form: { neptun: "AB12CD", token: "t" } });
    expect(screen.getByText(catalogs.en.OVER)).toBeVisible();
    expect(screen.queryByRole("textbox")).toBeNull();
    expect(post).not.toHaveBeenCalled();
  },
);

test.each([
  ["ABCDEF01-en", "ABCDEF01", "ABCDEF01-EN"],
  ["ABCDEF02", "ABCDEF02", "ABCDEF02"],
])("from %s, the language switch leads to %s and %s", async (courseId, hu, en) => {
  const { head } = await show(jest.fn(), { params: { courseId } });
  expect(head.alternates).toEqual({ hu: `/education/${hu}/bonus`, en: `/education/${en}/bonus` });
});

test("an id of another shape has no twin, and its form is found in any letter case", async () => {
  const own = [{ course: "me-352b" }, { course: "me-352b-EN" }];
  const { head } = await show(jest.fn(), {
    params: { courseId: "ME-352B" },
    data: { bonus: { forms: own } },
  });
  expect(head.alternates).toEqual({ hu: "/education/me-352b/bonus", en: "/education/me-352b/bonus" });
});

test("a lab's own student id takes the Neptun code's place in every text and in the check", async () => {
  const post = jest
    .fn()
    .mockResolvedValueOnce({ status: "bad_request" })
    .mockResolvedValue({ status: "success" });
  const studentId = { label: "NetID", pattern: "[a-z]{2}\\d{1,4}" };
  const { head } = await show(post, { data: { bonus: { forms, studentId } } });
  for (const [typed, text] of [
    ["", "Enter your NetID."],
    ["AB12CD", "This is not a valid NetID."],
    ["Ab1", "The NetID or the token is not valid."],
    ["ab123", "NetID: AB123"],
  ]) {
    await userEvent.clear(screen.getByLabelText("NetID"));
    await userEvent.type(screen.getByLabelText("NetID"), `${typed}{Enter}`);
    expect(screen.getByText(text)).toBeVisible();
    expect(document.body.textContent + head.description).not.toMatch(/neptun/i);
  }
  expect(post).toHaveBeenLastCalledWith("/v1/bonus-point", { neptun: "ab123", token: "T-1" });
});

test("a course that is not listed has no page", async () => {
  await expect(show(jest.fn(), { params: { courseId: "ABCDEF02-EN" } })).rejects.toThrow("Not found");
});
