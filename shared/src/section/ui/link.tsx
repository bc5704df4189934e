import type { ComponentProps, ReactNode } from "react";
import { useRuntime } from "../../runtime/runtime";
import { hrefFor, isSitePath } from "../urls";
import { lookClass, type Look } from "./button";

interface Props extends Omit<ComponentProps<"a">, "href"> {
  /** A path of the site with no base or language prefix, an anchor, or a URL. */
  to: string;
  look?: Look;
  /** Stays at the same height on the page, as a filter should. */
  keepScroll?: boolean;
}

/** A link in the current language. One to a page that the lab has switched off is only its text. */
export function Link({ to, look, keepScroll, className, children, ...rest }: Props): ReactNode {
  const { site, serves } = useRuntime();
  if (isSitePath(to) && !serves(to)) return look ? null : <span className={className}>{children}</span>;
  return (
    <a
      href={hrefFor(site, to)}
      className={lookClass(look, className)}
      data-keep-scroll={keepScroll ? "" : undefined}
      {...rest}
    >
      {children}
    </a>
  );
}
