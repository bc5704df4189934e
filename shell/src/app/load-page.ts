import { Detour } from "@labsite/shared/runtime";
import type { Head, LoaderContext, PageModule } from "labsite/section";
import { redirect } from "react-router-dom";
import { declaredSearch } from "../routing/route-table";
import { loadSlot } from "./load-slot";
import type { Platform } from "./platform";
import { loadCatalog, loadSectionModule, sectionContext } from "./section-context";
import type { OwnedRoute } from "./site-map";

/** Why there is no page to show, as its HTTP status. */
export type Problem = 400 | 404 | 500 | 503;

export type LoadedPage =
  { status: 200; section: string; module: string; data: unknown; head: Head | null } | { status: Problem };

/** Never rejects, except with the router's redirect. */
export async function loadPage(
  platform: Platform,
  route: OwnedRoute,
  { params, search }: { params: LoaderContext["params"]; search: string },
): Promise<LoadedPage> {
  const { section, module } = route;
  const { site } = platform;
  try {
    const page = await loadSectionModule<PageModule<unknown>>(platform, section, module);
    const context: LoaderContext = {
      ...sectionContext(platform, section, route.page?.[site.lang]),
      params,
      query: new URLSearchParams(declaredSearch(route.query, search)),
      form: platform.form ?? null,
      loadSlot: (name, props) => loadSlot(platform, name, props),
      loadLanguage: (lang) => loadCatalog(platform, section, lang),
      skipCache: () => platform.skipCache?.(),
    };
    const data = (await page.loader?.(context)) ?? null;
    const head = page.head?.({ data, site, t: context.t }) ?? null;
    return {
      status: 200,
      section,
      module,
      data,
      head: head && route.private ? { ...head, noIndex: true } : head,
    };
  } catch (error) {
    if (!(error instanceof Detour)) {
      platform.onFailure(section, `page ${route.path}`, error);
      return { status: 500 };
    }
    if (error.to === null) return { status: 404 };
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- how a loader tells the router to redirect
    throw redirect(error.to);
  }
}
