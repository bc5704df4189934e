import { CONTRACT_1_LANGUAGES, ENGLISH } from "@labsite/shared";
import type { Language } from "labsite/content";
import { downloadPath } from "labsite/content";
import { BONUS_PATH } from "../render/backend-call";
import type { SiteFile } from "./site-file";

/** The players that content may embed without a setting. */
export const VIDEO_ORIGINS = {
  youTube: "https://www.youtube-nocookie.com",
  vimeo: "https://player.vimeo.com",
};

/** What the server needs of `site.yaml`. It holds no secret, so the render worker gets it whole. */
export interface Settings {
  /** Null when no public URL is set: the server then uses the address that it listens on. */
  origin: string | null;
  basePath: string;
  /** The one whose paths have no prefix. */
  defaultLang: Language;
  languages: Language[];
  /** False for a site with no `languages` in its file, which has those of contract 1. */
  listsLanguages: boolean;
  timeZone: string;
  filesBase: string;
  /** Paths that answer "not found" although a section has them. */
  pagesOff: string[];
  /** The fixed pages that the package knows of the sections that are off or elsewhere. */
  absentPages: string[];
  /** Old path to a path of the site or a URL, answered with 301. */
  redirects: Record<string, string>;
  /** The sections whose suggested entries follow the lab's own menu: those that it added by a setting. */
  suggestMenuFrom: string[];
  imageOrigins: string[];
  /** Absent in the settings that an earlier version kept. */
  frameOrigins?: string[];
  /** Origins of exported copies of the site that may post the bonus form here. */
  formOrigins: string[];
  outsideBonusPath: string;
  /** Addresses or ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  /** How long a caching proxy may keep a page; 0 for not at all. */
  proxyCacheSeconds: number;
}

/** `publicUrl` overrides the file's `url`. */
export function settingsOf(file: Partial<SiteFile>, publicUrl = file.url): Settings {
  const url = publicUrl ? new URL(publicUrl) : null;
  const listsLanguages = Boolean(file.languages?.length);
  const languages = listsLanguages ? (file.languages ?? []) : [...CONTRACT_1_LANGUAGES];
  return {
    origin: url?.origin ?? null,
    basePath: url?.pathname.replace(/\/+$/, "") ?? "",
    defaultLang:
      languages.find((lang) => !listsLanguages && lang === file.default_language) ?? languages[0] ?? ENGLISH,
    languages,
    listsLanguages,
    timeZone: file.time_zone ?? "UTC",
    filesBase: file.files_base?.replace(/\/*$/, "/") ?? downloadPath(""),
    pagesOff: file.pages_off ?? [],
    absentPages: [],
    redirects: file.redirects ?? {},
    suggestMenuFrom: [],
    imageOrigins: file.image_origins ?? [],
    frameOrigins: file.frame_origins ?? [],
    formOrigins: file.form_origins ?? [],
    outsideBonusPath: file.outside_bonus_path ?? BONUS_PATH,
    proxyCacheSeconds: file.proxy_cache_seconds ?? 0,
    trustedProxies: file.trusted_proxies?.length ? file.trusted_proxies : ["loopback"],
  };
}
