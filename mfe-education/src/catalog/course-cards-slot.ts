import { declareSlot, defineSlot } from "labsite/section";
import { pickCards, type CourseCard } from "./course-card";
import { CourseCards } from "./course-cards";

const COURSE_CARDS = declareSlot<{ courseIds: string[] }>("course-cards");

/** Also draws the `courses` block, whose options are the same as these props. */
export default defineSlot(COURSE_CARDS, {
  async loader({ courseIds }, { data }) {
    const cards = pickCards(await data<CourseCard[]>("cards"), courseIds);
    return cards.length > 0 ? cards : null;
  },
  Component: CourseCards,
});
