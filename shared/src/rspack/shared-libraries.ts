import { createRequire } from "node:module";
import path from "node:path";
import { CONTRACT_VERSION } from "../section/contract";

/** What the shell provides at run time, each with the package that gives its version. It may only grow. */
const PACKAGE_OF = {
  react: "react",
  "react/jsx-runtime": "react",
  "react-dom": "react-dom",
  "react-i18next": "react-i18next",
  "react-router-dom": "react-router-dom",
};

export type SharedLibrary = keyof typeof PACKAGE_OF | "labsite/section";

/** Of these libraries the shell keeps only some exports, which lets its bundler drop the rest. */
export const SHARED_EXPORTS = {
  "react-i18next": ["useTranslation"],
  "react-router-dom": ["useLocation", "useNavigate", "useNavigation", "useParams"],
} as const;

/** The versions that are installed for the project in `folder`. */
export function sharedVersions(folder: string, contract = CONTRACT_VERSION): Record<SharedLibrary, string> {
  const require = createRequire(path.join(folder, "package.json"));
  const installed = Object.entries(PACKAGE_OF).map(([library, name]) => [
    library,
    (require(`${name}/package.json`) as { version: string }).version,
  ]);
  return Object.fromEntries([...installed, ["labsite/section", `1.${contract}.0`]]) as Record<
    SharedLibrary,
    string
  >;
}

/** A section may use all that its own minor version has, so it needs that one or a later. */
export function requiredVersions(folder: string, contract: number): Record<string, string> {
  return Object.fromEntries(
    Object.entries(sharedVersions(folder, contract)).map(([library, version]) => [
      library,
      `^${version.replace(/\.\d+(-.*)?$/, ".0")}`,
    ]),
  );
}
