name: { hu: Hálózatbiztonság, en: Network Security }
type: msc
semester: fall
lang: hu
icon: network

description:
  hu: Támadások és védekezés a helyi hálózattól az internet gerincéig.
  en: Attack and defence, from the local network to the internet's backbone.

topics:
  - hu: tűzfalak
    en: firewalls
  - hu: behatolásészlelés
    en: intrusion detection
  - DNS
  - BGP

goal:
  hu: A tárgy után meg tudsz tervezni egy szegmentált vállalati hálózatot, és a forgalmából ki tudod olvasni,
    ha valaki mégis bejutott. A gyakorlatok a labor elszigetelt teszthálózatán folynak.
  en: After this course you can design a segmented company network, and tell from its traffic when someone has
    got in anyway. The exercises run on the lab's isolated test network.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihima23).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihima23) on the day of the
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
    - time: Wednesday 10:15-12:00
      place: I.B026
  practice:
    - time: Thursday 16:15-18:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/szollosi).
  en: After class, or by appointment with [the course's coordinator](/member/szollosi).

timetable:
  - date: 2026-09-09
    topic: { hu: Egy hálózati támadás anatómiája, en: The anatomy of a network attack }
    lecturer: szollosi
  - date: 2026-09-16
    topic: { hu: Felderítés és letapogatás, en: Reconnaissance and scanning }
    lecturer: szollosi
  - date: 2026-09-23
    topic: { hu: Támadások az adatkapcsolati rétegben, en: Attacks on the link layer }
    lecturer: szollosi
  - date: 2026-09-24
    topic: { hu: Forgalom rögzítése és elemzése, en: Capturing and reading traffic }
    lecturer: okafor
    exercise: yes
  - date: 2026-09-30
    topic: { hu: Tűzfalak és szegmentálás, en: Firewalls and segmentation }
    lecturer: szollosi
  - date: 2026-10-07
    topic: { hu: Virtuális magánhálózatok, en: Virtual private networks }
    lecturer: szollosi
  - date: 2026-10-14
    topic: { hu: A Wi-Fi biztonsága, en: Wi-Fi security }
    lecturer: szollosi
  - date: 2026-10-21
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: szollosi
    exam: yes
  - date: 2026-10-28
    topic: { hu: Behatolásészlelés, en: Intrusion detection }
    lecturer: okafor
  - date: 2026-10-29
    topic: { hu: Észlelési szabályok írása, en: Writing detection rules }
    lecturer: okafor
    exercise: yes
  - date: 2026-11-04
    topic: { hu: A DNS biztonsága, en: DNS security }
    lecturer: okafor
  - date: 2026-11-11
    topic: { hu: Útvonal-eltérítés és RPKI, en: Route hijacking and RPKI }
    lecturer: szollosi
  - date: 2026-11-18
    topic: { hu: Túlterheléses támadások és botnetek, en: Denial of service and botnets }
    lecturer: szollosi
  - date: 2026-11-25
    topic: { hu: Csapdarendszerek, en: Honeypots }
    lecturer: szollosi
  - date: 2026-12-02
    topic: { hu: Zéró bizalmú hálózatok, en: Zero-trust networks }
    lecturer: szollosi
  - date: 2026-12-09
    topic: { hu: Összefoglalás, en: Review }
    lecturer: [ szollosi, okafor ]

homeworks:
  - name: { hu: Tűzfalszabályok, en: Firewall rules }
    description:
      hu: Írd meg és teszteld egy három telephelyes cég szabálykészletét.
      en: Write and test the rule set of a company with three sites.
    deadlines: 2026-10-18 23:59
    late_deadline: 2026-10-25 23:59
  - name: { hu: Incidenselemzés, en: Incident analysis }
    description:
      hu: Rekonstruáld egy betörés menetét egy nap rögzített forgalmából.
      en: Reconstruct a break-in from one day of captured traffic.
    deadlines: 2026-11-29 23:59
    late_deadline: 2026-12-06 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2026-12-17 13:00-14:30
    place: I.B026
  - type: { hu: Második vizsga, en: Second exam }
    date: 2027-01-07 13:00-14:30
    place: I.B026
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2027-01-21 13:00-14:30
    place: I.B026

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Útmutató a teszthálózathoz](https://courses.example.org/vihima23/notes)"
        en: "[Guide to the test network](https://courses.example.org/vihima23/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Feladatok forgalomelemzéshez](https://courses.example.org/vihima23/further)"
        en: "[Exercises in traffic analysis](https://courses.example.org/vihima23/further)"
