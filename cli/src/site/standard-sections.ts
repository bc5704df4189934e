/** The sections that every lab starts with. A lab's own menu has had its say on these, and on no others. */
export const STANDARD_SECTIONS = ["shell", "education", "research", "publications", "people", "students"];
