name: { hu: Számítógép- és rendszerbiztonság, en: Computer and System Security }
type: msc
semester: spring
lang: hu
icon: chip

description:
  hu: "Amin minden más múlik: hardver, firmware és operációs rendszer."
  en: "What everything else rests on: hardware, firmware and the operating system."

topics:
  - hu: biztonságos rendszerindítás
    en: secure boot
  - hu: elszigetelés
    en: isolation
  - hu: kártevőelemzés
    en: malware analysis

goal:
  hu: Végigkövetjük a bizalmi láncot a bekapcsolás pillanatától a futó alkalmazásig, és minden szemnél
    megnézzük, hogyan törik el. A félév végére önállóan elemzel egy ismeretlen firmware-t.
  en: We follow the chain of trust from power-on to a running application, and see how each link breaks. By
    the end you analyse an unknown firmware image on your own.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihimb07).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihimb07) on the day of the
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
    - time: Tuesday 14:15-16:00
      place: I.B025
  practice:
    - time: Thursday 10:15-12:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/varhelyi).
  en: After class, or by appointment with [the course's coordinator](/member/varhelyi).

timetable:
  - date: 2027-02-09
    topic: { hu: A megbízható számítási bázis, en: The trusted computing base }
    lecturer: varhelyi
  - date: 2027-02-16
    topic:
      hu: Hozzáférés-védelem az operációs rendszerben
      en: Access control in the operating system
    lecturer: varhelyi
  - date: 2027-02-23
    topic: { hu: Jogosultságkiterjesztés, en: Privilege escalation }
    lecturer: varhelyi
  - date: 2027-02-25
    topic: { hu: Egy Linux-kiszolgáló megerősítése, en: Hardening a Linux server }
    lecturer: tuzko
    exercise: yes
  - date: 2027-03-02
    topic: { hu: Konténerek és virtuális gépek, en: Containers and virtual machines }
    lecturer: varhelyi
  - date: 2027-03-09
    topic: { hu: Biztonságos rendszerindítás és a TPM, en: Secure boot and the TPM }
    lecturer: varhelyi
  - date: 2027-03-16
    topic: { hu: Firmware-elemzés, en: Firmware analysis }
    lecturer: tuzko
  - date: 2027-03-18
    topic: { hu: Egy útválasztó firmware-ének kibontása, en: Unpacking a router's firmware }
    lecturer: tuzko
    exercise: yes
  - date: 2027-03-23
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: varhelyi
    exam: yes
  - date: 2027-03-30
    topic: { hu: Tavaszi szünet, en: Spring break }
    holiday: yes
  - date: 2027-04-06
    topic: { hu: Megbízható végrehajtási környezetek, en: Trusted execution environments }
    lecturer: varhelyi
  - date: 2027-04-13
    topic: { hu: Mellékcsatornás támadások, en: Side-channel attacks }
    lecturer: varhelyi
  - date: 2027-04-20
    topic: { hu: Kártevők és rootkitek, en: Malware and rootkits }
    lecturer: varhelyi
  - date: 2027-04-27
    topic:
      hu: "Esettanulmány: Nightjar"
      en: "Case study: Nightjar"
    lecturer: varhelyi
  - date: 2027-05-04
    topic: { hu: Mobilplatformok, en: Mobile platforms }
    lecturer: varhelyi
  - date: 2027-05-11
    topic: { hu: Összefoglalás, en: Review }
    lecturer: varhelyi

homeworks:
  - name: { hu: Homokozó, en: Sandbox }
    description:
      hu: Zárj be egy megbízhatatlan programot névterekkel és rendszerhívás-szűréssel.
      en: Confine an untrusted program with namespaces and a system call filter.
    deadlines: 2027-03-21 23:59
    late_deadline: 2027-03-28 23:59
  - name: { hu: Firmware-jelentés, en: Firmware report }
    description:
      hu: Elemezd egy IP-kamera frissítőcsomagját, és írj róla ötoldalas jelentést.
      en: Analyse an IP camera's update package and write a five-page report on it.
    deadlines: 2027-05-02 23:59
    late_deadline: 2027-05-09 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2027-06-02 13:00-14:30
    place: I.B025
  - type: { hu: Második vizsga, en: Second exam }
    date: 2027-06-09 13:00-14:30
    place: I.B025
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2027-06-23 13:00-14:30
    place: I.B025

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[A rendszerindítás lépései](https://courses.example.org/vihimb07/notes)"
        en: "[The stages of booting](https://courses.example.org/vihimb07/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Bevezetés a visszafejtésbe](https://courses.example.org/vihimb07/further)"
        en: "[A first course in reverse engineering](https://courses.example.org/vihimb07/further)"
