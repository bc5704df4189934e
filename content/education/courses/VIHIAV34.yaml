name:
  hu: A biztonság és az adatvédelem közgazdaságtana
  en: Economics of Security and Privacy
type: elective
semester: spring
lang: hu
icon: chart

description:
  hu: Miért buknak el a rendszerek a rossz ösztönzőkön akkor is, ha a technika jó.
  en: Why bad incentives sink systems even when the technology is sound.

topics:
  - hu: játékelmélet
    en: game theory
  - hu: kiberbiztosítás
    en: cyber insurance
  - hu: adatpiacok
    en: data markets

goal:
  hu: Egyszerű játékelméleti és közgazdasági modellekkel magyarázzuk meg, ki mennyit költ védelemre, és ki
    fizeti meg a kárt. Közgazdasági előismeret nem szükséges.
  en: With simple models from game theory and economics we explain who spends what on defence, and who pays
    for the damage. No background in economics is needed.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihiav34).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihiav34) on the day of the
    class.

requirements:
  - period: { hu: Szorgalmi időszak, en: During the semester }
    task:
      hu: Két házi feladat és egy zárthelyi, mindegyik legalább 40%-os eredménnyel.
      en: Two homework assignments and a mid-term test, each with at least 40%.
  - period: { hu: Vizsgaidőszak, en: Exam period }
    task:
      hu: "Vizsga nincs: a jegyet a félévközi munka adja."
      en: "There is no exam: the grade comes from the semester's work."

schedule:
  lecture:
    - time: Thursday 16:15-18:00
      place: I.E218

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/kormendi).
  en: After class, or by appointment with [the course's coordinator](/member/kormendi).

timetable:
  - date: 2027-02-11
    topic: { hu: Ösztönzők és externáliák, en: Incentives and externalities }
    lecturer: kormendi
  - date: 2027-02-18
    topic: { hu: Játékelméleti alapok, en: The basics of game theory }
    lecturer: kormendi
  - date: 2027-02-25
    topic: { hu: Aszimmetrikus információ, en: Asymmetric information }
    lecturer: kormendi
  - date: 2027-03-04
    topic:
      hu: Mennyit költsünk védelemre?
      en: How much to spend on defence
    lecturer: kormendi
  - date: 2027-03-11
    topic: { hu: Egymástól függő biztonság, en: Interdependent security }
    lecturer: kormendi
  - date: 2027-03-18
    topic: { hu: Sérülékenységek piaca, en: Markets for vulnerabilities }
    lecturer: kormendi
  - date: 2027-03-25
    topic: { hu: A zsarolóvírus mint üzlet, en: Ransomware as a business }
    lecturer: kormendi
  - date: 2027-04-01
    topic: { hu: Tavaszi szünet, en: Spring break }
    holiday: yes
  - date: 2027-04-08
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: kormendi
    exam: yes
  - date: 2027-04-15
    topic: { hu: Kiberbiztosítás, en: Cyber insurance }
    lecturer: kormendi
  - date: 2027-04-22
    topic: { hu: A személyes adat ára, en: The price of personal data }
    lecturer: kormendi
  - date: 2027-04-29
    topic: { hu: Megtévesztő felületek, en: Deceptive interfaces }
    lecturer: kormendi
  - date: 2027-05-06
    topic: { hu: Szabályozás és felelősség, en: Regulation and liability }
    lecturer: kormendi
  - date: 2027-05-13
    topic: { hu: Hallgatói előadások, en: Student talks }
    lecturer: kormendi

homeworks:
  - name: { hu: Esettanulmány, en: Case study }
    description:
      hu: Mutasd be egy nyilvános incidens szereplőinek ösztönzőit.
      en: Set out the incentives of everyone involved in a public incident.
    deadlines: 2027-03-21 23:59
    late_deadline: 2027-03-28 23:59
  - name: { hu: Modell, en: Model }
    description:
      hu: Írj fel és oldj meg egy kétszereplős biztonsági játékot.
      en: Formulate and solve a two-player security game.
    deadlines: 2027-05-02 23:59
    late_deadline: 2027-05-09 23:59

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Játékelméleti gyorstalpaló](https://courses.example.org/vihiav34/notes)"
        en: "[A primer in game theory](https://courses.example.org/vihiav34/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Szemelvények a vitákhoz](https://courses.example.org/vihiav34/further)"
        en: "[Readings for the discussions](https://courses.example.org/vihiav34/further)"
