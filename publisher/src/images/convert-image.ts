import { UserError } from "@labsite/renderer";
import type { Sharp } from "sharp";
import { cleanSvg, type ImageWarning } from "./clean-svg";

/** Raise it when a change here, or to `ConvertedImage`, gives another result for the same image. */
const REVISION = 1;

const WIDTHS = [160, 320, 480, 800, 1200, 1600];
/** What the services that draw link previews ask for. */
const PREVIEW_SIZE = 1200;
const MOST_PIXELS = 100_000_000;
/** WebP's own limit. */
const TALLEST = 16_383;

export interface Rendition {
  bytes: Uint8Array;
  extension: "webp" | "svg" | "png" | "jpg";
  width: number;
  height: number;
}

interface Conversion {
  /** From the smallest up. */
  renditions: Rendition[];
  preview?: Rendition;
  warnings: ImageWarning[];
}

/** Some services that draw link previews take no WebP. Only PNG keeps a logo's transparency. */
async function previewOf(image: Sharp): Promise<Rendition> {
  const isOpaque = !(await image.metadata()).hasAlpha || (await image.stats()).isOpaque;
  const { data, info } = await image
    .resize(PREVIEW_SIZE, PREVIEW_SIZE, { fit: "inside", withoutEnlargement: true })
    .toFormat(isOpaque ? "jpeg" : "png")
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, extension: isOpaque ? "jpg" : "png", width: info.width, height: info.height };
}

export async function converterVersion(): Promise<string> {
  const { default: sharp } = await import("sharp");
  return `${REVISION}-${sharp.versions.sharp}`;
}

/** A `UserError`'s message goes on from the image's name. */
export async function convertImage(bytes: Buffer, withPreview: boolean): Promise<Conversion> {
  // Loading sharp takes a while, and most runs convert nothing.
  const { default: sharp } = await import("sharp");
  // No image is converted twice, so its cache would only hold memory.
  sharp.cache(false);
  try {
    const { format, autoOrient: size } = await sharp(bytes, { limitInputPixels: false }).metadata();
    if (format === "svg") {
      const { svg, warnings } = cleanSvg(bytes);
      return { renditions: [{ bytes: Buffer.from(svg), extension: "svg", ...size }], warnings };
    }
    if (size.width * size.height > MOST_PIXELS)
      throw new UserError(
        `has ${size.width} × ${size.height} pixels, over the limit of 100 megapixels`,
        "Scale it down; the site shows at most 1600 pixels across.",
      );

    const widths = new Set(WIDTHS.map((width) => Math.min(width, size.width)));
    // Decoded once. Raw pixels carry no metadata, so the place where a photo was taken stays behind.
    const { data, info } = await sharp(bytes, { failOn: "error" })
      .autoOrient()
      .resize(Math.max(...widths), TALLEST, { fit: "inside" })
      .raw()
      .toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    const renditions = [...widths].map(async (wanted): Promise<Rendition> => {
      const scaled = sharp(data, { raw }).resize({ width: wanted, withoutEnlargement: true });
      const webp = await scaled.webp({ quality: 80, effort: 2 }).toBuffer({ resolveWithObject: true });
      return { bytes: webp.data, extension: "webp", width: webp.info.width, height: webp.info.height };
    });
    const [converted, preview] = await Promise.all([
      Promise.all(renditions),
      withPreview ? previewOf(sharp(data, { raw })) : undefined,
    ]);
    return { renditions: converted, preview, warnings: [] };
  } catch (error) {
    if (error instanceof UserError) throw error;
    const [reason] = (error as Error).message.split("\n");
    throw new UserError(`cannot be read (${reason})`, "Save it again as JPEG, PNG, WebP or SVG.");
  }
}
