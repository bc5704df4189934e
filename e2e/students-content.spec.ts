import { rm } from "node:fs/promises";
import path from "node:path";
import { check, edit, smallLabWith } from "./support/content";
import { copyOfSample } from "./support/labsite";
import { expect, test } from "./support/test";

test("an edited lab: no conference, a closed form, and a moved talk that keeps its event", async ({
  request,
  ownSite,
}) => {
  const content = await copyOfSample();
  await rm(path.join(content, "students/conference.yaml"));
  await edit(`${content}/students/bonus.yaml`, "closed: no", "closed: yes");
  await edit(`${content}/students/schedule.yaml`, "rows:\n", "rows:\n      - who: Új Hallgató\n");
  await edit(`${content}/students/schedule.yaml`, "2025-05-28", "2025. 5. 29.");
  const site = await ownSite({ content });
  const text = async (url) => (await request.get(url)).text();
  for (const gone of ["/education/imsc-conference", "/v1/data/imsc-conference"])
    expect((await request.get(site.url + gone)).status()).toBe(404);
  expect(await text(`${site.url}/education/projects`)).not.toContain('href="/education/imsc-conference"');
  expect(await text(`${site.url}/education/VIHIAC07-EN/bonus`)).not.toContain('name="neptun"');

  const ids = async (url) =>
    (await text(`${url}/education/projects/schedule/calendar.ics`)).match(/UID:[^@\r]+/g);
  expect(await ids(site.url)).toEqual(["UID:presentation-uj-hallgato", ...(await ids(""))]);
});

test("a lab with no students' files has an empty topics page, and nothing links further", async ({
  request,
  ownSite,
}) => {
  const content = await smallLabWith({
    "site.yaml": "name: Small Lab\nmenu: [{ to: /education/projects/schedule, label: Talks }]\n",
  });
  const site = await ownSite({ content });
  expect(site.log()).toMatch(/link to \/education\/projects\/schedule is dead/);
  const page = await (await request.get(`${site.url}/en/education/projects`)).text();
  expect(page).toContain("No topics have been announced yet.");
  expect(page).not.toContain('href="/en/education/projects/');
  for (const gone of ["/education/projects/schedule", "/education/projects/schedule/calendar.ics"])
    expect((await request.get(site.url + gone)).status()).toBe(404);
});

test("a title in another language than its page says so, and a team's names are parted", async ({
  request,
}) => {
  const text = async (url) => (await request.get(url)).text();
  expect(await text("/education/imsc-conference")).toContain('<span lang="en">A Field Guide to Cache Timing');
  expect(await text("/en/research/setit")).toContain('<span lang="hu">Okosotthon-eszközök');
  expect(await text("/education/projects/schedule")).toContain(">Dudás Panna, <");
});

test("check names an overlap, an unknown supervisor and a repeated code", async () => {
  const content = await copyOfSample();
  await edit(`${content}/students/schedule.yaml`, "11:30", "11:00");
  await edit(`${content}/students/schedule.yaml`, ": erdos", ": nobody");
  await edit(`${content}/students/conference.yaml`, "T02", "T01");
  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  for (const cause of ["not free until 11:08", '"nobody"', '"t01" is already used'])
    expect(stdout + stderr).toContain(cause);
});
