/** `labsite/prose`: blocks of the Markdown pages that a section's own pages may show too. It is bundled. */
export { CardList } from "./card-list";
export { Figure } from "./figure";
export { LinkedTitle } from "./linked-title";
