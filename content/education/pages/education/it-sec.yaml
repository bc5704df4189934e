facts:
  facts:
    - label: { hu: Képzés, en: Programme }
      value: { hu: "Mérnökinformatikus MSc", en: "MSc in computer engineering" }
    - label: { hu: Időtartam, en: Length }
      value: { hu: "Négy félév", en: "Four semesters" }
    - label: { hu: Kezdés, en: Starts }
      value: { hu: "Februárban és szeptemberben", en: "February and September" }

courses:
  courses: [VIHIMA21, VIHIMA23, VIHIMB08, VIHIMB09, VIHIMA22, VIHIMB07]

electives:
  courses: [VIHIAV35, VIHIAV34, VIHIAV44]

prior-courses:
  courses: [VIHIAC07, VIHIBB01]
