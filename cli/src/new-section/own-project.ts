import type { Language } from "labsite/content";
import manifest from "../../../package.json";
import shellManifest from "../../../shell/package.json";
import { labsiteDependency } from "./labsite-dependency";
import type { Layout } from "./write-section";

const RANGES = { ...shellManifest.devDependencies, ...manifest.devDependencies };

const TOOLS: (keyof typeof RANGES)[] = [
  // What the shell shares.
  "i18next",
  "react",
  "react-dom",
  "react-i18next",
  "react-router-dom",
  // The build and its types.
  "@rspack/cli",
  "@rspack/core",
  "css-loader",
  "typescript",
  "@types/node",
  "@types/react",
  "@types/react-dom",
  // The tests.
  "jest",
  "jest-environment-jsdom",
  "jest-environment-node",
  "@swc/core",
  "@swc/jest",
  "@testing-library/dom",
  "@testing-library/jest-dom",
  "@testing-library/react",
  "@testing-library/user-event",
  // `labsite dev`, which compiles the shell too.
  "@fontsource-variable/instrument-sans",
  "@module-federation/enhanced",
  "@rspack/dev-server",
  "@rspack/plugin-react-refresh",
  "react-refresh",
];

/** `languages` are given when the site lists its own. */
export function ownProject(name: string, folder: string, languages?: Language[]): Layout {
  // Patches only: the shell refuses a section built with a later minor version of a shared library.
  const tools = TOOLS.toSorted().map((tool) => [tool, RANGES[tool].replace("^", "~")] as const);
  return {
    files: {
      "package.json": {
        name: `mfe-${name}`,
        private: true,
        engines: manifest.engines,
        scripts: {
          build: "rspack build",
          check: "tsc",
          dev: `labsite dev ${name}`,
          release: `rspack build && labsite publish ${name} --from dist --to store`,
          test: "jest",
        },
        devDependencies: { ...Object.fromEntries(tools), labsite: labsiteDependency(folder) },
      },
      "tsconfig.json": {
        extends: "labsite/tsconfig",
        compilerOptions: { types: ["node", "labsite/types", "labsite/contract-2"] },
        include: ["src", "rspack.config.ts"],
        exclude: ["**/*.test.*", "**/*.test-support.*"],
      },
      ".gitignore": "node_modules/\ndist/\nstore/\n.labsite/\n",
      ...(languages && {
        "content/site.yaml": `# The section is published in these languages. Keep them the same as the site's.
name: Preview
languages: [${languages.join(", ")}]
`,
      }),
    },
    commands: ["npm install", "npm test", "npm run dev"],
    goingLive: `\`npm run release\` publishes it to \`store/${name}/\`. To go live, name that folder, or its URL, under
\`sections\` in the site's \`site.yaml\`. The guide is \`node_modules/labsite/docs/sections.md\`.`,
  };
}
