import { watchLinks } from "@labsite/shared/runtime";
import { useHydrated } from "labsite/section";
import { startTransition, useEffect, type ReactNode } from "react";
import { hydrateRoot } from "react-dom/client";
import { RouterProvider, type DataRouter } from "react-router-dom";
import { readBoot, type Boot } from "../app/boot";
import { createRuntime } from "../app/create-runtime";
import { Document } from "../app/document";
import { OwnModuleContext } from "../app/own-module-context";
import { ArrivalContext } from "../frame/arrival";
import { prepareReplay } from "../place/early-events";
import { createHistoryStore } from "../place/history-store";
import { keepPlace } from "../place/keep-place";
import { SHELL } from "../release/release";
import { declaredSearch } from "../routing/route-table";
import { createBrowserPlatform, type BrowserPlatform } from "./browser-platform";
import { createRouter, linkTargets, routeAt } from "./router";
import { settleExportedPage } from "./settle-exported-page";

function App({
  router,
  platform,
  boot,
}: {
  router: DataRouter;
  platform: BrowserPlatform;
  boot: Boot;
}): ReactNode {
  useEffect(() => {
    // An exported page was rendered with no query.
    const reloadOn = routeAt(platform, location.pathname)?.reloadOn;
    if (declaredSearch(reloadOn, location.search) !== declaredSearch(reloadOn, boot.renderedWith.search)) {
      void router.revalidate();
    }
    document.documentElement.dataset.hydrated = "";
    return watchLinks(linkTargets(router, platform));
  }, [router, platform, boot]);

  return (
    <OwnModuleContext value={(module) => platform.loadModule(SHELL, module)}>
      <RouterProvider router={router} />
    </OwnModuleContext>
  );
}

/** Waits for the render after hydration, in which components first see the URL's real query. */
function AfterHydration({ run }: { run: () => void }): null {
  const isHydrated = useHydrated();
  useEffect(() => {
    if (isHydrated) run();
  }, [isHydrated, run]);
  return null;
}

export async function hydrate(): Promise<void> {
  const sent = readBoot(document);
  const boot = sent.site.exported ? await settleExportedPage(sent) : sent;
  const { platform, modules } = createBrowserPlatform(boot);
  await Promise.all(boot.modules.map(([section, module]) => modules.load(section, module)));

  // From here on the whole page is laid out: a scroll position needs the true heights.
  document.documentElement.dataset.laidOut = "";
  const router = createRouter(platform, boot.page);
  const store = createHistoryStore();
  const arrive = keepPlace(router, store, {
    isPrivate: Boolean(routeAt(platform, location.pathname)?.private),
  });
  const runtime = createRuntime(platform, boot, modules);
  runtime.historyState = (key) => store.entry(key).state;
  startTransition(() => {
    hydrateRoot(
      document,
      <Document runtime={runtime} frame={boot.frame}>
        <ArrivalContext value={arrive}>
          <App router={router} platform={platform} boot={boot} />
          <AfterHydration run={prepareReplay()} />
        </ArrivalContext>
      </Document>,
    );
  });
}
