name:
  hu: Járművek és ipari rendszerek biztonsága
  en: Vehicle and Industrial Security
type: elective
semester: both
lang: hu
icon: car

description:
  hu: "Amikor a támadás mozgat is valamit: autók, gyártósorok és vízművek védelme."
  en: "When an attack moves things: protecting cars, production lines and waterworks."

topics:
  - CAN
  - PLC
  - hu: anomáliaészlelés
    en: anomaly detection

goal:
  hu: Megismered a járművek és az ipari vezérlők hálózatait, és azt, miért nem működnek bennük az irodai
    informatika megszokott védelmei. A bemutatók a labor tesztpadjain futnak.
  en: You get to know the networks of vehicles and industrial controllers, and why the usual defences of
    office IT do not work there. The demonstrations run on the lab's test beds.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihiav44).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihiav44) on the day of the
    class.

requirements:
  - period: { hu: Szorgalmi időszak, en: During the semester }
    task:
      hu: Egy zárthelyi, legalább 40%-os eredménnyel.
      en: One test, with at least 40%.
  - period: { hu: Vizsgaidőszak, en: Exam period }
    task:
      hu: "Vizsga nincs: a jegyet a félévközi munka adja."
      en: "There is no exam: the grade comes from the semester's work."

schedule:
  lecture:
    - time: Friday 08:15-10:00
      place: I.E218

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/gyorffy).
  en: After class, or by appointment with [the course's coordinator](/member/gyorffy).

timetable:
  - date: 2026-09-11
    topic: { hu: Kiberfizikai rendszerek, en: Cyber-physical systems }
    lecturer: [ gyorffy, szollosi ]
  - date: 2026-09-25
    topic: { hu: Járműhálózatok és támadásaik, en: In-vehicle networks and attacks on them }
    lecturer: gyorffy
  - date: 2026-10-09
    topic: { hu: Behatolásészlelés a CAN-buszon, en: Intrusion detection on the CAN bus }
    lecturer: gyorffy
  - date: 2026-10-23
    topic: { hu: Nemzeti ünnep, en: National holiday }
    holiday: yes
  - date: 2026-10-30
    topic: { hu: PLC-k és ipari protokollok, en: PLCs and industrial protocols }
    lecturer: szollosi
  - date: 2026-11-13
    topic: { hu: Egy vízmű megvédése, en: Defending a waterworks }
    lecturer: szollosi
  - date: 2026-11-27
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: gyorffy
    exam: yes
  - date: 2027-02-12
    topic: { hu: Kiberfizikai rendszerek, en: Cyber-physical systems }
    lecturer: [ gyorffy, szollosi ]
  - date: 2027-02-26
    topic: { hu: Járműhálózatok és támadásaik, en: In-vehicle networks and attacks on them }
    lecturer: gyorffy
  - date: 2027-03-12
    topic: { hu: Behatolásészlelés a CAN-buszon, en: Intrusion detection on the CAN bus }
    lecturer: gyorffy
  - date: 2027-03-26
    topic: { hu: PLC-k és ipari protokollok, en: PLCs and industrial protocols }
    lecturer: szollosi
  - date: 2027-04-09
    topic: { hu: Egy vízmű megvédése, en: Defending a waterworks }
    lecturer: szollosi
  - date: 2027-04-23
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: gyorffy
    exam: yes

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[A CAN-busz dióhéjban](https://courses.example.org/vihiav44/notes)"
        en: "[The CAN bus in brief](https://courses.example.org/vihiav44/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Az ipari tesztpad leírása](https://courses.example.org/vihiav44/further)"
        en: "[Description of the industrial test bed](https://courses.example.org/vihiav44/further)"
