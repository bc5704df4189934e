import { recordsOfContract1, UserError } from "@labsite/renderer";
import type { SectionBuild } from "./load-build";

export function kindsProvidedBy({ record, content }: SectionBuild): string[] {
  return recordsOfContract1(record, content.needs) ?? content.provides ?? [];
}

/** Each section after those whose records it needs, and otherwise in the given order. */
export function publishingOrder(builds: SectionBuild[]): SectionBuild[] {
  const ordered = new Set<SectionBuild>();

  function place(build: SectionBuild, waiting: { build: SectionBuild; kind: string }[]): void {
    if (ordered.has(build)) return;
    const start = waiting.findIndex((step) => step.build === build);
    if (start >= 0) {
      const steps = waiting.slice(start).map((step) => `${step.build.name} needs "${step.kind}"`);
      throw new UserError(
        `The sections need each other's records in a cycle: ${steps.join(", and ")}.`,
        'Take one of those kinds out of "needs". To check an id, out.refer is enough.',
      );
    }
    for (const kind of build.content.needs ?? [])
      for (const other of builds)
        if (other !== build && kindsProvidedBy(other).includes(kind))
          place(other, [...waiting, { build, kind }]);
    ordered.add(build);
  }

  for (const build of builds) place(build, []);
  return [...ordered];
}
