import { smallLabWith } from "./support/content";
import { startSite } from "./support/labsite";
import { expect, test } from "./support/test";

let site;

test.beforeAll(async () => {
  const content = await smallLabWith({
    "site.yaml": "name: Small Lab\nmenu: [{ to: /education/projects/schedule, label: Talks }]\n",
    "people/members/clean.yaml":
      'prefix: Dr.\nfamily_name: Szűcs\ngiven_name: Éva\nemail: eva@example.org\noffice: "4.10"\nphone: "0612"\nactive: false\nbio: Ask eva@example.org\nproposals:\n  - name: Fuzzing\n',
    "people/members/alumni/saved.yml":
      "\uFEFFfamily_name: Dr. Szűcs\ngiven_name: Éva\nemail: eva(at)example.org\noffice: 4.10\nphone: 0612\nactive: No\nweb:\nbio: Ask <eva@example.org>\nproposals:\n  name: Fuzzing\n"
        .normalize("NFD")
        .replaceAll("\n", "\r\n"),
    "people/members/.DS_Store": "junk",
    "people/members/clean.yaml~": "junk",
  });
  site = await startSite({ content });
});
test.afterAll(() => site?.stop());

test("a member's file as people save it gives the same record as a clean one", async ({ request }) => {
  for (const userName of ["clean", "saved"]) {
    expect(await (await request.get(`${site.url}/v1/data/member/${userName}?lang=en`)).json()).toEqual({
      userName,
      name: "Dr. Éva Szűcs",
      email: "eva (at) example.org",
      office: "4.10",
      tel: "0612",
      activeMember: false,
      showPublications: true,
      short_bio: "<p>Ask eva (at) example.org</p>",
      course_ids: [],
      courses: [],
      student_projects: [{ name: "Fuzzing" }],
    });
  }
  expect(await (await request.get(`${site.url}/en/contact`)).text()).toContain("<h1>Contact</h1>");
});

test("a lab with no students' files has an empty topics page, and nothing links further", async ({
  request,
}) => {
  expect(site.log()).toMatch(/link to \/education\/projects\/schedule is dead/);
  const page = await (await request.get(`${site.url}/en/education/projects`)).text();
  expect(page).toContain("No topics have been announced yet.");
  expect(page).not.toContain('href="/en/education/projects/');
  for (const gone of ["/education/projects/schedule", "/education/projects/schedule/calendar.ics"])
    expect((await request.get(site.url + gone)).status()).toBe(404);
});
