name: { hu: A gépi tanulás biztonsága, en: Security of Machine Learning }
type: msc
semester: fall
lang: hu
icon: neural

description:
  hu: Hogyan lehet egy modellt becsapni, megmérgezni vagy kifaggatni, és mit tehetünk ellene.
  en: How a model can be fooled, poisoned or made to talk, and what can be done about it.

topics:
  - hu: megtévesztő minták
    en: adversarial examples
  - hu: adatmérgezés
    en: data poisoning
  - hu: föderált tanulás
    en: federated learning
  - hu: nyelvi modellek
    en: language models

goal:
  hu: Megtanulod felmérni egy tanuló rendszer kockázatait az adatgyűjtéstől az üzemeltetésig, és
    tisztességesen kiértékelni egy védelmet. Python-ismeretet és egy bevezető gépitanulás-tárgyat
    feltételezünk.
  en: You learn to assess the risks of a learning system from data collection to deployment, and to evaluate a
    defence honestly. We assume Python and one introductory course in machine learning.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihimb08).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihimb08) on the day of the
    class.

requirements:
  - period: { hu: Szorgalmi időszak, en: During the semester }
    task:
      hu: Két házi feladat és egy zárthelyi, mindegyik legalább 40%-os eredménnyel.
      en: Two homework assignments and a mid-term test, each with at least 40%.
  - period: { hu: Vizsgaidőszak, en: Exam period }
    task:
      hu: Írásbeli vizsga, amely a jegy 60%-át adja.
      en: A written exam, which makes up 60% of the grade.

schedule:
  lecture:
    - time: Thursday 12:15-14:00
      place: I.B026
  practice:
    - time: Friday 12:15-14:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/szucs).
  en: After class, or by appointment with [the course's coordinator](/member/szucs).

timetable:
  - date: 2026-09-10
    topic:
      hu: A tanuló rendszerek támadási felülete
      en: The attack surface of learning systems
    lecturer: szucs
  - date: 2026-09-17
    topic: { hu: Megtévesztő minták, en: Adversarial examples }
    lecturer: szucs
  - date: 2026-09-18
    topic: { hu: Egy képosztályozó becsapása, en: Fooling an image classifier }
    lecturer: borostyan
    exercise: yes
  - date: 2026-09-24
    topic: { hu: Robusztus tanítás, en: Robust training }
    lecturer: szucs
  - date: 2026-10-01
    topic: { hu: Adatmérgezés, en: Data poisoning }
    lecturer: szucs
  - date: 2026-10-08
    topic: { hu: Hátsó kapuk a modellekben, en: Backdoors in models }
    lecturer: szucs
  - date: 2026-10-15
    topic: { hu: Modell-lopás és vízjelezés, en: Model stealing and watermarking }
    lecturer: szucs
  - date: 2026-10-22
    topic: { hu: Tagsági következtetés, en: Membership inference }
    lecturer: szucs
  - date: 2026-10-29
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: szucs
    exam: yes
  - date: 2026-11-05
    topic:
      hu: Tanítás differenciális adatvédelemmel
      en: Training with differential privacy
    lecturer: szucs
  - date: 2026-11-12
    topic: { hu: Föderált tanulás, en: Federated learning }
    lecturer: borostyan
  - date: 2026-11-13
    topic:
      hu: Tanítóadatok visszaállítása gradiensekből
      en: Recovering training data from gradients
    lecturer: borostyan
    exercise: yes
  - date: 2026-11-19
    topic: { hu: Promptinjekció, en: Prompt injection }
    lecturer: szucs
  - date: 2026-11-26
    topic: { hu: Ágensek és eszközhasználat, en: Agents and tool use }
    lecturer: szucs
  - date: 2026-12-03
    topic: { hu: Védelmek kiértékelése, en: Evaluating defences }
    lecturer: szucs
  - date: 2026-12-10
    topic: { hu: Összefoglalás, en: Review }
    lecturer: szucs

homeworks:
  - name: { hu: Támadás, en: Attack }
    description:
      hu: Kerülj meg egy kártevőosztályozót legfeljebb ezer lekérdezéssel.
      en: Evade a malware classifier with at most a thousand queries.
    deadlines: 2026-10-18 23:59
    late_deadline: 2026-10-25 23:59
  - name: { hu: Adatvédelmi audit, en: Privacy audit }
    description:
      hu: Mérd meg, mennyit árul el egy modell a tanítóadatairól.
      en: Measure how much a model gives away about its training data.
    deadlines: 2026-11-29 23:59
    late_deadline: 2026-12-06 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2026-12-15 13:00-14:30
    place: I.B026
  - type: { hu: Második vizsga, en: Second exam }
    date: 2027-01-05 13:00-14:30
    place: I.B026
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2027-01-19 13:00-14:30
    place: I.B026

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[A gyakorlatok munkafüzetei](https://courses.example.org/vihimb08/notes)"
        en: "[Notebooks for the exercises](https://courses.example.org/vihimb08/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Válogatott cikkek, magyarázatokkal](https://courses.example.org/vihimb08/further)"
        en: "[Selected papers, with commentary](https://courses.example.org/vihimb08/further)"
