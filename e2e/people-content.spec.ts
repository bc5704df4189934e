import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { labsite, scratch, startSite } from "./support/labsite";
import { expect, test } from "./support/test";

async function labWith(people: Record<string, string>) {
  const content = await scratch();
  await writeFile(path.join(content, "site.yaml"), "name: Small Lab\n");
  for (const [name, text] of Object.entries(people)) {
    const file = path.join(content, "people", name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  return content;
}

test("a member's file as people save it gives the same record as a clean one", async ({ request }) => {
  const site = await startSite({
    content: await labWith({
      "members/clean.yaml":
        'prefix: Dr.\nfamily_name: Szűcs\ngiven_name: Éva\nemail: eva@example.org\noffice: "4.10"\nphone: "0612"\nactive: false\nbio: Ask eva@example.org\nproposals:\n  - name: Fuzzing\n',
      "members/alumni/saved.yml":
        "\uFEFFfamily_name: Dr. Szűcs\ngiven_name: Éva\nemail: eva(at)example.org\noffice: 4.10\nphone: 0612\nactive: No\nweb:\nbio: Ask <eva@example.org>\nproposals:\n  name: Fuzzing\n"
          .normalize("NFD")
          .replaceAll("\n", "\r\n"),
      "members/.DS_Store": "junk",
      "members/clean.yaml~": "junk",
    }),
  });
  try {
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
  } finally {
    await site.stop();
  }
});

test("check names every fault in the people folder with its place", async () => {
  const content = await labWith({
    "members/kiss.yaml": "family_name: Kiss\ncourses: NOSUCH01\n",
    "members/nagy.yaml": "family_name: Nagy\nweb: mailto:nagy@example.org\n",
    "members/kovács anna.yaml": "family_name: Kovács\n",
    "contact.yaml": "lab: Small Lab\ngps: 47,19\n",
  });
  const { code, stdout, stderr } = await labsite(["check", "--content", content]);
  expect(code).toBe(1);
  for (const fault of [
    /kiss\.yaml:2\b.*NOSUCH01/,
    /nagy\.yaml:2\b.*\n.*web address/,
    /"kovács anna" cannot be one/,
    /contact\.yaml:2\b.*latitude/,
  ])
    expect(stdout + stderr).toMatch(fault);
});
