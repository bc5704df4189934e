/** Writes a made-up lab's content folder, to profile with: node bench/generate.mjs large|ten FOLDER */
import { existsSync } from "node:fs";
import { generateLab, SIZES } from "./lab/generate-lab.mjs";

const [size, folder] = process.argv.slice(2);
if (!Object.hasOwn(SIZES, size) || !folder || existsSync(folder)) {
  console.error(`Usage: node bench/generate.mjs ${Object.keys(SIZES).join("|")} NEW-FOLDER`);
  process.exit(1);
}
await generateLab(folder, SIZES[size]);
