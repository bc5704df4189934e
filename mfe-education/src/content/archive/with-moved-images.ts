const INLINE = String.raw`!\[[^\]]*\]\(\s*<?`;
const TAG = String.raw`<img\s(?:[^<>]*\s)?src=(?:\\?"|''?)?`;
/** Links have such definitions too, so only the file's ending tells an image's. */
const DEFINITION = String.raw`^\s*\[[^\]]+\]:[ \t]*<?(?=.*\.(?:avif|gif|jpe?g|png|svg|tiff?|webp)\b)`;
const RELATIVE_PATH = String.raw`(?![a-z][a-z\d+.-]*:)(?=[\p{L}\p{N}_.%])`;
const BEFORE_IMAGE_PATH = new RegExp(`(?:${INLINE}|${TAG}|${DEFINITION})${RELATIVE_PATH}`, "gimu");

/** An image's path starts at the file that names it, so a copy elsewhere needs the way back. */
export function withMovedImages(source: string, wayBack: string): string {
  return source.replace(BEFORE_IMAGE_PATH, (opening) => opening + wayBack);
}
