import { existsSync } from "node:fs";
import path from "node:path";
import { packageRoot, isInside } from "@labsite/renderer";
import type { Layout } from "./write-section";

/** The checkout that this command runs from, when the working directory is in it. */
export function findCheckout(): string | null {
  const root = packageRoot();
  return isInside(root, process.cwd()) && existsSync(path.join(root, "pnpm-workspace.yaml")) ? root : null;
}

export function workspaceFolder(name: string): Layout {
  return {
    files: {
      "package.json": {
        name: `@labsite/mfe-${name}`,
        private: true,
        scripts: {
          build: "rspack build",
          dev: `labsite dev ${name} --content ../content --data ../.labsite`,
          test: "jest",
        },
        devDependencies: { labsite: "workspace:*" },
      },
    },
    commands: ["pnpm install", "pnpm test", "pnpm dev"],
    goingLive: "In the checkout's root, `npm start` builds it and serves it with the other sections.",
  };
}
