import type { Published } from "labsite/content";
import type { Image, LoadedSlot } from "labsite/section";
import type { HomeFile } from "../content/home-schema";

export type Home = Published<HomeFile> & { logo?: Image };

export interface HomeData {
  home: Home;
  members: LoadedSlot;
  alumni: LoadedSlot;
}
