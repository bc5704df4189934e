import { check, smallLabWith } from "./support/content";
import { expect, test } from "./support/test";

test("a member's file as people save it gives the same record as a clean one", async ({
  request,
  ownSite,
}) => {
  const site = await ownSite({
    content: await smallLabWith({
      "people/members/clean.yaml":
        'prefix: Dr.\nfamily_name: Szűcs\ngiven_name: Éva\nemail: eva@example.org\noffice: "4.10"\nphone: "0612"\nactive: false\nbio: Ask eva@example.org\nproposals:\n  - name: Fuzzing\n',
      "people/members/alumni/saved.yml":
        "\uFEFFfamily_name: Dr. Szűcs\ngiven_name: Éva\nemail: eva(at)example.org\noffice: 4.10\nphone: 0612\nactive: No\nweb:\nbio: Ask <eva@example.org>\nproposals:\n  name: Fuzzing\n"
          .normalize("NFD")
          .replaceAll("\n", "\r\n"),
      "people/members/.DS_Store": "junk",
      "people/members/clean.yaml~": "junk",
    }),
  });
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

test("check names every fault in the people folder with its place", async () => {
  const content = await smallLabWith({
    "people/members/kiss.yaml": "family_name: Kiss\ncourses: NOSUCH01\n",
    "people/members/nagy.yaml": "family_name: Nagy\nweb: mailto:nagy@example.org\n",
    "people/members/kovács anna.yaml": "family_name: Kovács\n",
    "people/contact.yaml": "lab: Small Lab\ngps: 47,19\n",
  });
  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  for (const fault of [
    /kiss\.yaml:2\b.*NOSUCH01/,
    /nagy\.yaml:2\b.*\n.*web address/,
    /"kovács anna" cannot be one/,
    /contact\.yaml:2\b.*latitude/,
  ])
    expect(stdout + stderr).toMatch(fault);
});
