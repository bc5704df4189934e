bonus:
  facts:
    - label: { hu: Cél, en: Purpose }
      value: { hu: "A pontok beszámítása a jegybe", en: "Counting points towards your grade" }
    - label: { hu: Jogalap, en: Legal basis }
      value: { hu: "Közfeladat, GDPR 6. cikk (1) e)", en: "Public task, GDPR Article 6(1)(e)" }
    - label: { hu: Ki látja, en: Who sees it }
      value: { hu: "A tárgy oktatói és a honlap üzemeltetője", en: "The course's lecturers and the site's operator" }
    - label: { hu: Megőrzés, en: Kept until }
      value: { hu: "A félév jegyeinek lezárásáig", en: "The semester's grades are final" }
