import { remember } from "./remember";

test("a failure is tried again, and a success is not", async () => {
  const load = jest.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue("page");
  const get = remember(load);
  await expect(get("/a")).rejects.toThrow("offline");
  expect(await Promise.all([get("/a"), get("/a")])).toEqual(["page", "page"]);
  expect(load).toHaveBeenCalledTimes(2);
});
