import type { SHARED_EXPORTS, SharedLibrary } from "@labsite/shared";
import * as section from "labsite/section";
import * as react from "react";
import * as reactDom from "react-dom";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate, useNavigation, useParams } from "react-router-dom";
import * as jsxRuntime from "react/jsx-runtime";

type Exports<Library extends keyof typeof SHARED_EXPORTS> = Record<
  (typeof SHARED_EXPORTS)[Library][number],
  unknown
>;

/**
 * What sections get in place of these imports. It is part of the contract, so it may only grow.
 * Naming the exports of the two large libraries lets the bundler drop the rest.
 */
export const sharedLibraries: Record<SharedLibrary, object> = {
  react,
  "react/jsx-runtime": jsxRuntime,
  "react-dom": reactDom,
  "react-i18next": { useTranslation } satisfies Exports<"react-i18next">,
  "react-router-dom": {
    useLocation,
    useNavigate,
    useNavigation,
    useParams,
  } satisfies Exports<"react-router-dom">,
  "labsite/section": section,
};
