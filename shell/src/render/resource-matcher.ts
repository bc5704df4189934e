import { shownReleases } from "../release/site-view";
import { createMatcher, type Match } from "../routing/route-table";
import type { RenderSetup } from "./renderer-contract";

interface OwnedResource {
  section: string;
  path: string;
  module: string;
}

export type ResourceMatcher = (path: string) => Match<OwnedResource> | null;

export function createResourceMatcher(setup: RenderSetup): ResourceMatcher {
  return createMatcher(
    shownReleases(setup).flatMap(({ name, resources }) =>
      resources.map((resource) => ({ ...resource, section: name })),
    ),
  );
}
