limits:
  facts:
    - label: { hu: Konzultáció, en: Consultation }
      value: { hu: "Hetente", en: "Every week" }
    - label: { hu: A beszámoló fő része, en: Main part of the report }
      value: { hu: "Legfeljebb 10 oldal és függelék", en: "At most 10 pages, plus appendix" }
    - label: { hu: Előadás, en: Presentation }
      value: { hu: "Legfeljebb 12 perc", en: "At most 12 minutes" }

milestones:
  steps:
    - label: { hu: 2. hét, en: Week 2 }
      title: { hu: A feladat tisztázása, en: Task clarified }
    - label: { hu: 3. hét, en: Week 3 }
      title: { hu: Kész a munkaterv, en: Work plan written }
    - label: { hu: 4. hét, en: Week 4 }
      title: { hu: Működik a fejlesztőkörnyezet és a git-tároló, en: Environment and git repository set up }
    - label: { hu: 5. hét, en: Week 5 }
      title: { hu: Kész a tervezés, en: Design done }
    - label: { hu: 10. hét, en: Week 10 }
      title: { hu: Kész a megvalósítás, en: Implementation done }
    - label: { hu: 11. hét, en: Week 11 }
      title: { hu: Tesztelés, en: Testing }
    - label: { hu: 13. hét, en: Week 13 }
      title: { hu: A dokumentáció megírása és feltöltése, en: Documentation written and uploaded }
    - label: { hu: 14. hét, en: Week 14 }
      title: { hu: A prezentáció feltöltése, en: Presentation uploaded }
    - label: { hu: 15. hét, en: Week 15 }
      title: { hu: Előadás, en: Presentation }
