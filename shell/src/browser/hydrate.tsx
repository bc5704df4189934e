import { watchLinks } from "@labsite/shared/runtime";
import { startTransition, useEffect, type ReactNode } from "react";
import { hydrateRoot } from "react-dom/client";
import { RouterProvider, type DataRouter } from "react-router-dom";
import { readBoot, type Boot } from "../app/boot";
import { createRuntime } from "../app/create-runtime";
import { Document } from "../app/document";
import { OwnModuleContext } from "../app/own-module-context";
import type { Platform } from "../app/platform";
import { SHELL } from "../release/release";
import { declaredSearch } from "../routing/route-table";
import { createBrowserPlatform } from "./browser-platform";
import { createRouter, linkTargets, routeAt } from "./router";
import { settleExportedPage } from "./settle-exported-page";
import { settlePlace } from "./settle-place";

function App({ router, platform, boot }: { router: DataRouter; platform: Platform; boot: Boot }): ReactNode {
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

export async function hydrate(): Promise<void> {
  const sent = readBoot(document);
  const boot = sent.site.exported ? await settleExportedPage(sent) : sent;
  const { platform, modules } = createBrowserPlatform(boot);
  await Promise.all(boot.modules.map(([section, module]) => modules.load(section, module)));

  // A browser that is told to store nothing has no position to correct.
  await settlePlace().catch(() => undefined);
  const router = createRouter(platform, boot.page);
  startTransition(() => {
    hydrateRoot(
      document,
      <Document runtime={createRuntime(platform, boot, modules)} frame={boot.frame}>
        <App router={router} platform={platform} boot={boot} />
      </Document>,
    );
  });
}
