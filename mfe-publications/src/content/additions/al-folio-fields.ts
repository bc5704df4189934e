/** al-folio's BibTeX fields that hold a URL or a file's name. */
export const AL_FOLIO_LINKS = ["html", "supp", "video", "blog", "code", "poster", "slides", "website"];

/** They stay private unless `papers.yaml` says `bibtex_fields: al-folio`. */
export const AL_FOLIO_FIELDS = ["abbr", "arxiv", "award", "preview", "selected", ...AL_FOLIO_LINKS];
