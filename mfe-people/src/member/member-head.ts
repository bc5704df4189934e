import { absoluteUrl, plain, type Head, type Site } from "labsite/section";
import { memberPath } from "../members/user-name";
import type { MemberPageData } from "./load-member";

export function memberHead({ data: { basic, detailed }, site }: { data: MemberPageData; site: Site }): Head {
  const profile = detailed.status === "ready" ? detailed.value : basic;
  const name = plain(profile.name);
  const role = profile.role && plain(profile.role);
  const image = basic.portrait?.src;
  const lab = { "@type": "ResearchOrganization", name: site.name, url: absoluteUrl(site, "/") };

  return {
    title: name,
    description: [name, role, site.name].filter(Boolean).join(", "),
    image: basic.portrait?.preview,
    // No `email`: the address is only ever published with "(at)", which is not valid here.
    jsonLd: {
      "@context": "https://schema.org",
      "@type": "Person",
      name,
      jobTitle: role,
      url: absoluteUrl(site, memberPath(basic.userName)),
      image: image && absoluteUrl(site, image),
      telephone: profile.phone,
      sameAs: profile.web,
      [profile.active ? "memberOf" : "alumniOf"]: lab,
    },
  };
}
