import { createMatcher, type Match } from "../routing/route-table";
import type { RenderSetup } from "./renderer-contract";

interface OwnedResource {
  section: string;
  path: string;
  module: string;
}

export type ResourceMatcher = (path: string) => Match<OwnedResource> | null;

export function createResourceMatcher({ releases }: RenderSetup): ResourceMatcher {
  return createMatcher(
    releases.flatMap(({ name, resources }) => resources.map((resource) => ({ ...resource, section: name }))),
  );
}
