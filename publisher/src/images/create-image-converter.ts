import { shortHash } from "@labsite/shared/build/short-hash";
import type { Cache } from "../release/cache";
import { convertImage } from "./convert-image";

/** Its files are named as in the cache and in a store's `files/`. */
export interface ConvertedImage {
  file: string;
  /** Empty for a vector image. */
  sizes: { file: string; width: number }[];
  width: number;
  height: number;
}

export type ImageConverter = (bytes: Buffer) => Promise<ConvertedImage>;

/** Converts an image only when the cache lacks it, and adds the files that it gives out to `used`. */
export function createImageConverter(cache: Cache, used: Set<string>): ImageConverter {
  async function convert(bytes: Buffer): Promise<{ files: string[]; image: ConvertedImage }> {
    const image: ConvertedImage = { file: "", sizes: [], width: 0, height: 0 };
    const files = (await convertImage(bytes)).map(({ bytes: converted, extension, width, height }) => {
      const file = cache.addFile(converted, extension);
      Object.assign(image, { file, width, height });
      if (extension === "webp") image.sizes.push({ file, width });
      return file;
    });
    return { files, image };
  }

  async function cached(bytes: Buffer): Promise<ConvertedImage> {
    const key = `image-${shortHash(bytes)}`;
    const { files, image } =
      cache.get<Awaited<ReturnType<typeof convert>>>(key) ?? cache.set(key, await convert(bytes));
    for (const file of files) used.add(file);
    return image;
  }

  // One at a time: a folder of photos, all decoded at once, would fill the memory.
  let last: Promise<unknown> = Promise.resolve();
  return (bytes) => {
    const result = last.then(() => cached(bytes));
    last = result.catch(() => undefined);
    return result;
  };
}
