/** The sample's pages that every figure is taken on. */
export const PAGES = {
  Home: "/",
  Publications: "/publications",
  Course: "/education/VIHIMA21",
  Member: "/member/varhelyi",
};
