name: { hu: Kódolás és IT-biztonság, en: Coding and IT Security }
type: bprof
semester: fall
lang: hu
icon: lock

description:
  hu: Tömörítés, hibajavítás és titkosítás üzemmérnököknek, sok programozással.
  en: Compression, error correction and encryption for practitioners, with plenty of programming.

topics:
  - hu: tömörítés
    en: compression
  - hu: hibajavító kódok
    en: error-correcting codes
  - hu: biztonságos programozás
    en: secure programming

goal:
  hu: Megtanulod kiválasztani és helyesen használni azokat a könyvtárakat, amelyek az adatot kicsivé,
    hibatűrővé és titkossá teszik. Az elméletből annyit veszünk, amennyi a jó döntésekhez kell.
  en: You learn to choose and correctly use the libraries that make data small, resilient and secret. We cover
    as much theory as good decisions need.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihibb01).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihibb01) on the day of the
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
    - time: Monday 14:15-16:00
      place: I.E007
  lab:
    - time: Tuesday 08:15-10:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/halmai).
  en: After class, or by appointment with [the course's coordinator](/member/halmai).

timetable:
  - date: 2026-09-07
    topic: { hu: Információ és entrópia, en: Information and entropy }
    lecturer: halmai
  - date: 2026-09-14
    topic: { hu: Veszteségmentes tömörítés, en: Lossless compression }
    lecturer: halmai
  - date: 2026-09-15
    topic: { hu: Huffman-kódoló írása, en: Writing a Huffman coder }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-09-21
    topic: { hu: Hibajelző kódok, en: Error-detecting codes }
    lecturer: halmai
  - date: 2026-09-28
    topic: { hu: Hibajavító kódok, en: Error-correcting codes }
    lecturer: halmai
  - date: 2026-10-05
    topic: { hu: Titkosítás, en: Encryption }
    lecturer: halmai
  - date: 2026-10-12
    topic: { hu: Digitális aláírás, en: Digital signatures }
    lecturer: halmai
  - date: 2026-10-13
    topic: { hu: Egy kriptográfiai könyvtár használata, en: Using a cryptographic library }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-10-19
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: halmai
    exam: yes
  - date: 2026-10-26
    topic: { hu: Jelszavak tárolása, en: Storing passwords }
    lecturer: fuzesi
  - date: 2026-11-02
    topic: { hu: Bemenetek ellenőrzése, en: Validating input }
    lecturer: fuzesi
  - date: 2026-11-09
    topic: { hu: Webalkalmazások védelme, en: Protecting web applications }
    lecturer: fuzesi
  - date: 2026-11-10
    topic: { hu: HTTPS beállítása, en: Setting up HTTPS }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-11-16
    topic: { hu: Titkok kezelése üzemeltetés közben, en: Managing secrets in production }
    lecturer: fuzesi
  - date: 2026-11-23
    topic: { hu: Mentés és helyreállítás, en: Backup and recovery }
    lecturer: halmai
  - date: 2026-11-30
    topic: { hu: Összefoglalás, en: Review }
    lecturer: halmai

homeworks:
  - name: { hu: Archiváló, en: Archiver }
    description:
      hu: Írj tömörítőprogramot, amely észreveszi, ha megsérült a fájl.
      en: Write a compressor that notices when its file is damaged.
    deadlines: 2026-10-18 23:59
    late_deadline: 2026-10-25 23:59
  - name: { hu: Jelszókezelő, en: Password manager }
    description:
      hu: Készíts parancssori jelszókezelőt egy bevált kriptográfiai könyvtárral.
      en: Build a command-line password manager on an established cryptographic library.
    deadlines: 2026-11-29 23:59
    late_deadline: 2026-12-06 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2026-12-15 13:00-14:30
    place: I.E007
  - type: { hu: Második vizsga, en: Second exam }
    date: 2027-01-05 13:00-14:30
    place: I.E007
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2027-01-19 13:00-14:30
    place: I.E007

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Kódolási példatár](https://courses.example.org/vihibb01/notes)"
        en: "[Worked problems in coding](https://courses.example.org/vihibb01/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Kriptográfiai receptek fejlesztőknek](https://courses.example.org/vihibb01/further)"
        en: "[Cryptographic recipes for developers](https://courses.example.org/vihibb01/further)"
