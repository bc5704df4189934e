name: { hu: IT-biztonság, en: IT Security }
type: bsc
semester: spring
lang: hu
icon: shield

description:
  hu: Amit minden mérnökinformatikusnak tudnia kell a biztonságról, egy félévben.
  en: What every computer engineer should know about security, in one semester.

topics:
  - hu: kriptográfia
    en: cryptography
  - hu: szoftverbiztonság
    en: software security
  - hu: hálózatok
    en: networks
  - hu: adatvédelem
    en: privacy

goal:
  hu: Áttekintést kapsz az informatikai biztonság fő területeiről, mindegyikről attól, aki kutatja. A cél,
    hogy a saját rendszereidben időben észrevedd a kockázatot, és tudd, hová fordulj megoldásért.
  en: You get a tour of the main fields of IT security, each from someone who does research in it. The aim is
    that you notice a risk in your own systems in time, and know where to look for the answer.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihiac07). Az
    előadáson kapott tokeneket a [bónuszpont-űrlapon](/education/VIHIAC07/bonus) válthatod be.
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihiac07) on the day of the
    class. Redeem the tokens that you earn in class on the [bonus point form](/education/VIHIAC07/bonus).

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
    - time: Wednesday 08:15-10:00
      place: I.B028

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/varhelyi).
  en: After class, or by appointment with [the course's coordinator](/member/varhelyi).

timetable:
  - date: 2027-02-10
    topic:
      hu: "Alapfogalmak: kockázat, támadó, védelem"
      en: "Basic concepts: risk, attacker, defence"
    lecturer: varhelyi
  - date: 2027-02-17
    topic: { hu: Szimmetrikus kulcsú kriptográfia, en: Symmetric cryptography }
    lecturer: halmai
  - date: 2027-02-24
    topic: { hu: Nyilvános kulcsú kriptográfia, en: Public-key cryptography }
    lecturer: halmai
  - date: 2027-03-03
    topic: { hu: Hitelesítés és jelszavak, en: Authentication and passwords }
    lecturer: varhelyi
  - date: 2027-03-10
    topic: { hu: Memóriahibák, en: Memory errors }
    lecturer: fuzesi
  - date: 2027-03-17
    topic: { hu: Webbiztonság, en: Web security }
    lecturer: fuzesi
  - date: 2027-03-24
    topic: { hu: Kártevők, en: Malware }
    lecturer: varhelyi
  - date: 2027-03-31
    topic: { hu: Tavaszi szünet, en: Spring break }
    holiday: yes
  - date: 2027-04-07
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: varhelyi
    exam: yes
  - date: 2027-04-14
    topic: { hu: Hálózatbiztonság, en: Network security }
    lecturer: szollosi
  - date: 2027-04-21
    topic: { hu: Járművek és beágyazott eszközök, en: Vehicles and embedded devices }
    lecturer: gyorffy
  - date: 2027-04-28
    topic: { hu: Adatvédelem, en: Privacy }
    lecturer: szucs
  - date: 2027-05-05
    topic:
      hu: A mesterséges intelligencia biztonsága
      en: The security of artificial intelligence
    lecturer: szucs
  - date: 2027-05-12
    topic:
      hu: Mennyit ér a biztonság?
      en: What is security worth?
    lecturer: kormendi
  - date: 2027-05-19
    topic: { hu: Összefoglalás, en: Review }
    lecturer: varhelyi

homeworks:
  - name: { hu: Kriptográfiai feladványok, en: Cryptography puzzles }
    description:
      hu: Fejts meg öt hibásan titkosított üzenetet.
      en: Recover five badly encrypted messages.
    deadlines: 2027-03-21 23:59
    late_deadline: 2027-03-28 23:59
  - name: { hu: Webes kihívások, en: Web challenges }
    description:
      hu: Szerezd meg a zászlókat a gyakorlókiszolgálón, és írd le, hogyan javítanád a hibákat.
      en: Capture the flags on the practice server and say how you would fix each flaw.
    deadlines: 2027-05-02 23:59
    late_deadline: 2027-05-09 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2027-06-03 08:00-09:30
    place: I.B028
  - type: { hu: Második vizsga, en: Second exam }
    date: 2027-06-10 08:00-09:30
    place: I.B028
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2027-06-24 08:00-09:30
    place: I.B028

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Előadásjegyzet](https://courses.example.org/vihiac07/notes)"
        en: "[Lecture notes](https://courses.example.org/vihiac07/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Mintafeladatok megoldással](https://courses.example.org/vihiac07/further)"
        en: "[Sample questions with answers](https://courses.example.org/vihiac07/further)"
