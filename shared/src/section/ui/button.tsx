import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";

/** `chip` is for filters and tags; it is filled in when it has `aria-current`. */
export type Look = "primary" | "button" | "small" | "chip";

export function lookClass(look: Look | undefined, className?: string): string | undefined {
  return [look && styles[look], className].filter(Boolean).join(" ") || undefined;
}

export function Button({
  look = "button",
  className,
  ...rest
}: ComponentProps<"button"> & { look?: Look }): ReactNode {
  return <button type="button" className={lookClass(look, className)} {...rest} />;
}
