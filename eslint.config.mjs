import { builtinModules } from "node:module";
import js from "@eslint/js";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/*.test-support.{ts,tsx}"];

/** Forbids a workspace package by its name, and by a relative path into it. */
const packages = (names, message) => ({
  regex: `^@labsite/(${names})(/|$)|^(\\.\\./)+(${names})/(src|dist|assets)/`,
  message,
});

const SECTIONS = "mfe-[^/]+";
const ONE_WAY = {
  "mfe-*": packages(
    `${SECTIONS}|shell|api|cli|shared`,
    "A section imports only labsite/*, never another part.",
  ),
  shared: packages(`${SECTIONS}|shell|api|cli`, "shared imports no other part."),
  shell: packages(`${SECTIONS}|api|cli`, "The shell imports only shared."),
  api: packages(`${SECTIONS}|shell|cli`, "The API imports only shared."),
  cli: packages(SECTIONS, "The command finds sections at run time."),
};

const FOR_NODE = {
  regex: `^(node:|(${builtinModules.join("|")}|zod|labsite/content|labsite/rspack)$|@labsite/shared/(node|rspack)/)|/(node|server|render|content)/|/content$`,
  allowTypeImports: true,
  message: "Browser code imports nothing that is for Node.",
};

/** The code of each part that never reaches a browser. */
const NODE_SIDE = {
  "mfe-*": ["src/content.ts", "src/content/**"],
  shared: ["src/{content,node,rspack}/**", "src/prose/publish-*.ts", "src/prose/*-schema.ts"],
  shell: ["src/content.ts", "src/{content,server,render,settings}/**"],
  api: ["src/**"],
  cli: ["src/**"],
};

const restrict = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

const boundaries = Object.entries(ONE_WAY).flatMap(([part, oneWay]) => [
  { files: [`${part}/src/**/*.{ts,tsx}`], rules: restrict(oneWay, FOR_NODE) },
  {
    files: [...NODE_SIDE[part], ...TESTS].map((glob) => [`${part}/${glob}`, "**/*.{ts,tsx}"]),
    rules: restrict(oneWay),
  },
]);

export default defineConfig(
  globalIgnores([
    "**/dist/",
    "**/.labsite/",
    "test-results/",
    "playwright-report/",
    "e2e/fixtures/contract-1/",
  ]),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["shared/jest/*.cjs"], languageOptions: { globals: globals.jest } },
  { files: ["**/*.{ts,tsx}"], extends: [ts.configs.recommended] },
  {
    files: ["*/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/no-non-null-assertion": "error",
    },
  },
  {
    files: ["*/src/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    // A frame that scrolls must take the focus.
    rules: { "jsx-a11y/no-noninteractive-tabindex": ["error", { roles: ["region"] }] },
  },
  boundaries,
);
