import { Picture, RichText, type Html, type Image } from "labsite/section";
import type { ReactNode } from "react";
import styles from "./figure.module.css";

export function Figure({ image, caption }: { image: Image; caption?: Html }): ReactNode {
  return (
    <figure className={styles.figure}>
      <Picture image={image} sizes="(width >= 60rem) 56rem, 100vw" />
      {caption && (
        <figcaption>
          <RichText html={caption} />
        </figcaption>
      )}
    </figure>
  );
}
