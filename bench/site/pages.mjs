import { printTable } from "./pairs.mjs";

/** The sample's pages that every figure is taken on. */
export const PAGES = {
  Home: "/",
  Publications: "/publications",
  Course: "/education/VIHIMA21",
  Member: "/member/varhelyi",
};

/** `columns` has each page's figures by name. */
export function printByPage(title, columns) {
  const rows = Object.keys(columns[0]).map((figure) => [figure, ...columns.map((column) => column[figure])]);
  printTable([title, ...Object.keys(PAGES)], rows);
}
