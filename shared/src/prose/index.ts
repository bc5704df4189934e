/** `labsite/prose`: blocks of the Markdown pages that a section's own pages may show too. It is bundled. */
export { CardList } from "./blocks/card-list";
export { Figure } from "./blocks/figure";
