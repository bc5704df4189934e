import { settingsOf } from "../settings/settings";

export const contentPage = (path, document = path) => ({
  path,
  module: "prose",
  page: { hu: document, en: document },
});

/** A render setup, from the fields of each section's release that a test cares about. */
export function setupOf(sections, siteFile = {}) {
  const releases = Object.entries(sections).map(([name, fields]) => ({
    name,
    id: JSON.stringify(fields),
    build: "build",
    modules: {},
    slots: {},
    menu: [],
    routes: [],
    resources: [],
    data: { hu: {}, en: {} },
    ...fields,
  }));
  return { releases, settings: settingsOf(siteFile), incomplete: false };
}
