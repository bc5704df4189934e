/**
 * Where today's site differs from the released one on purpose. Anything added needs no entry.
 *
 * A failing test prints lines such as `/en/contact lost text: Office [I . 414] Phone`. Here `at` matches
 * the address, and `lost` matches what follows "lost": `status:`, `type:`, `text:`, `field:`, `link:` or
 * `anchor:` and the old value. Keep both patterns as narrow as the correction.
 */
export const CORRECTIONS: { why: string; at: RegExp; lost: RegExp }[] = [
  {
    why: "DTSTAMP is the release's time, so that subscribers get an edit as an update.",
    at: /\/calendar\.ics/,
    lost: /^field: \S+ DTSTAMP:20000101T000000Z$/,
  },
  {
    why: "A paper's PDF button leads to the file itself, which is then saved under its own name.",
    at: /\/publications\/paper\/[^/]+$/,
    lost: /^link: (\/en)?\/publications\/paper\/[^/]+\/paper\.pdf$/,
  },
  {
    why: "A project's search hit leads to the project, and no longer to the list that it is in.",
    at: /\/search(-entries)?\?/,
    lost: /^(link|field): .*\/research#(past-)?projects"?$/,
  },
  {
    why: "A late deadline is no event. In the sample it is each homework's second deadline.",
    at: /\/education\/[^/]+\/calendar\.ics/,
    lost: /^field: \S+\.deadline-\S+-1\.0@/,
  },
];
