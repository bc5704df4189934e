import type { Section } from "labsite/section";

export default {
  name: "people",
  contract: 2,
  routes: [
    { path: "/member/:userName", module: "./member/member-route" },
    { path: "/contact", module: "./contact/contact-route" },
  ],
  resources: [{ path: "/v1/data/member/:userName", module: "./member/member-resource" }],
  opens: { "course-cards": "one", "author-publications": "one", "member-page": "many" },
  slots: {
    "member-grid": "./grid/member-grid-slot",
    "lecturer-names": "./lecturers/lecturer-names-slot",
  },
  menu: [{ path: "/contact", label: "menuEntry" }],
} satisfies Section;
