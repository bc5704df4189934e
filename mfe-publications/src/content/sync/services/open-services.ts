import { setTimeout as sleep } from "node:timers/promises";
import type { ActionContext } from "labsite/content";
import { createDoiService, type ResolveDoi } from "./doi-service";
import type { Clock, Connection } from "./http-client";
import { createOrcidService, type OrcidService } from "./orcid-service";

export interface Services {
  resolveDoi: ResolveDoi;
  orcid: OrcidService;
}

/** What the services take from the process. */
export interface Surroundings {
  env: Record<string, string | undefined>;
  clock: Clock;
}

export function openServices(
  { cache, progress, refusal }: Pick<ActionContext, "cache" | "progress" | "refusal">,
  { env, clock }: Surroundings = { env: process.env, clock: { now: Date.now, sleep } },
): Services {
  function baseOf(variable: string, standard: string): URL {
    const base = env[variable] || standard;
    if (/^https?:\/\//i.test(base) && URL.canParse(base)) return new URL(base.replace(/\/*$/, "/"));
    throw refusal(`${variable} is "${base}", which is not a URL.`, `Unset it, or write it like ${standard}.`);
  }

  const contact = env.CONTACT_EMAIL?.trim();
  if (contact && !/^[\w.%+'-]+@[\w.-]+$/.test(contact))
    throw refusal(
      `CONTACT_EMAIL is "${contact}", which is not an address.`,
      "Write it like lab@example.org.",
    );

  const connection: Connection = {
    clock,
    userAgent: contact ? `Labsite (mailto:${contact})` : "Labsite",
    onWait: (host, seconds) => progress({ task: `Waiting ${seconds} s for ${host}` }),
  };
  return {
    resolveDoi: createDoiService(baseOf("DOI_URL", "https://doi.org"), connection, cache),
    orcid: createOrcidService(baseOf("ORCID_URL", "https://pub.orcid.org"), connection, cache),
  };
}
