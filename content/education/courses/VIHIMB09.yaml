name: { hu: Biztonsági laboratórium, en: Security Laboratory }
type: msc
semester: both
lang: hu
icon: flask

description:
  hu: "Mérések valódi eszközökön, párban: a specializáció anyaga a gyakorlatban."
  en: "Exercises in pairs on real devices: the specialization put into practice."

topics:
  - hu: behatolástesztelés
    en: penetration testing
  - hu: hardver
    en: hardware
  - hu: digitális nyomrögzítés
    en: digital forensics

goal:
  hu: Félévente hat négyórás mérésen próbálod ki, amit az előadásokon hallottál. Mindegyik rövid beugróval
    kezdődik, és jegyzőkönyvvel zárul. A mérések bármelyik félévben teljesíthetők.
  en: In six four-hour sessions a semester you try out what you heard in the lectures. Each starts with a
    short quiz and ends with a report. You can take the sessions in either semester.

materials:
  hu: A mérések anyagai egy héttel korábban felkerülnek [a tárgy oktatási
    oldalára](https://courses.example.org/vihimb09).
  en: Each session's files appear on [the course's e-learning page](https://courses.example.org/vihimb09) a
    week ahead.

requirements:
  - period: { hu: Szorgalmi időszak, en: During the semester }
    task:
      hu: Mind a hat mérés elvégzése, elfogadott jegyzőkönyvvel. Egy mérés pótolható.
      en: All six sessions, each with an accepted report. One session can be made up.
  - period: { hu: Vizsgaidőszak, en: Exam period }
    task:
      hu: "Vizsga nincs: a jegyet a félévközi munka adja."
      en: "There is no exam: the grade comes from the semester's work."

schedule:
  lab:
    - time: Wednesday 14:15-18:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/gyorffy).
  en: After class, or by appointment with [the course's coordinator](/member/gyorffy).

timetable:
  - date: 2026-09-09
    topic: { hu: Behatolástesztelés, en: Penetration testing }
    lecturer: gyorffy
  - date: 2026-09-23
    topic: { hu: Tűzfal és VPN beállítása, en: Setting up a firewall and a VPN }
    lecturer: lantos
  - date: 2026-10-07
    topic: { hu: Hibakereső portok egy áramköri lapon, en: Debug ports on a circuit board }
    lecturer: lantos
  - date: 2026-10-21
    topic: { hu: Üzenetek a CAN-buszon, en: Messages on the CAN bus }
    lecturer: erdos
  - date: 2026-11-04
    topic: { hu: Memóriakép elemzése, en: Analysing a memory image }
    lecturer: gyorffy
  - date: 2026-11-18
    topic: { hu: Támadó–védő verseny, en: Attack and defence contest }
    lecturer: [ gyorffy, erdos, lantos ]
  - date: 2027-02-10
    topic: { hu: Behatolástesztelés, en: Penetration testing }
    lecturer: gyorffy
  - date: 2027-02-24
    topic: { hu: Tűzfal és VPN beállítása, en: Setting up a firewall and a VPN }
    lecturer: lantos
  - date: 2027-03-10
    topic: { hu: Hibakereső portok egy áramköri lapon, en: Debug ports on a circuit board }
    lecturer: lantos
  - date: 2027-03-24
    topic: { hu: Üzenetek a CAN-buszon, en: Messages on the CAN bus }
    lecturer: erdos
  - date: 2027-04-07
    topic: { hu: Memóriakép elemzése, en: Analysing a memory image }
    lecturer: gyorffy
  - date: 2027-04-21
    topic: { hu: Támadó–védő verseny, en: Attack and defence contest }
    lecturer: [ gyorffy, erdos, lantos ]

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Mérési útmutatók](https://courses.example.org/vihimb09/notes)"
        en: "[Instructions for the sessions](https://courses.example.org/vihimb09/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Jegyzőkönyvsablon](https://courses.example.org/vihimb09/further)"
        en: "[Report template](https://courses.example.org/vihimb09/further)"
