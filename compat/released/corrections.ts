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
  {
    why: "A biblatex @thesis is copied as a type that BibTeX's standard styles have, with `school`.",
    at: /\/(publications|member)/,
    lost: /^field: .* = "@thesis\{|^text: .*(@ \[thesis\]|\[[^\]]*(mathesis|institution)[^\]]*\]|\[type\] = \{ mathesis)/,
  },
  {
    why: "RIS has a report's number under SN, where Zotero reads it.",
    at: /\/citation\.ris$/,
    lost: /^text: .*\[[^\]]*\b(IS|BL)\b/,
  },
  {
    why: "A paper on a server named '… Preprints' is a preprint. The sample's two were its only 'Other' papers.",
    at: /\/publications/,
    lost: /^text: .*\[(Other|Egyéb|GEN)\]|^field: \.kind = "other"$/,
  },
  {
    why: "The search reads more of what each page shows.",
    at: /^\/v1\/search-entries\?/,
    lost: /^field: \.entries\[\]\.keywords = /,
  },
  {
    why: "It therefore finds this common word in more pages, which changes the counts.",
    at: /\/search\?q=security/,
    lost: /^(text: .*\[\d+\]|field: \.groups\[\]\.total = )/,
  },
  {
    why: "In Hungarian that also changes the order of the groups. The old hits' links are still checked.",
    at: /^\/search\?q=security$|^\/v1\/search\?q=security&lang=hu$/,
    lost: /^(text|field): /,
  },
];
