/**
 * The sections that every lab starts with, in the order of their suggested menu entries.
 * When `site.yaml` has a `menu`, their suggestions are ignored: the lab chose its entries with these
 * sections in view. A section that is added later still adds its entry.
 */
export const STANDARD_SECTIONS = ["shell", "education", "research", "publications", "people", "students"];
