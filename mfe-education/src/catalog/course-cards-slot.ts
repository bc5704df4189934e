import { defineSlot } from "labsite/section";
import { pickCards, type CourseCard } from "./course-card";
import { CourseCards } from "./course-cards";

export default defineSlot("course-cards", {
  async loader({ courseIds }, { data }) {
    const cards = pickCards(await data<CourseCard[]>("cards"), courseIds);
    return cards.length > 0 ? cards : null;
  },
  Component: CourseCards,
});
