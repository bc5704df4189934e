import { plain, readDate, type Phrase } from "labsite/section";
import { whenOf, type When } from "./when";

export function readWhen(written: Phrase | undefined): When | null {
  return written ? whenOf(readDate(plain(written))) : null;
}
