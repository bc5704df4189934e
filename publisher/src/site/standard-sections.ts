/**
 * The sections that every lab starts with, in the order of their suggested menu entries.
 * A lab's own menu has had its say on these, and on no others.
 */
export const STANDARD_SECTIONS = ["shell", "education", "research", "publications", "people", "students"];
