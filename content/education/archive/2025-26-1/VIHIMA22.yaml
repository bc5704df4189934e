name: { hu: Kriptográfiai protokollok, en: Cryptographic Protocols }
type: msc
semester: fall
lang: hu
icon: key

description:
  hu: "A blokkrejtjelezőktől a TLS-ig: mitől biztonságos egy protokoll, és hol szokás elrontani."
  en: "From block ciphers to TLS: what makes a protocol secure, and where it usually goes wrong."

topics:
  - hu: hitelesített titkosítás
    en: authenticated encryption
  - hu: kulcscsere
    en: key exchange
  - TLS
  - hu: posztkvantum kriptográfia
    en: post-quantum cryptography

goal:
  hu: Megtanulod, hogyan áll össze a kriptográfiai építőelemekből biztonságos csatorna, és hogyan lehet egy
    protokoll állításait ellenőrizni. A hangsúly a helyes használaton van, nem a számelméleten.
  en: You learn how cryptographic building blocks add up to a secure channel, and how to test what a protocol
    claims. The emphasis is on correct use, not on number theory.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihima22).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihima22) on the day of the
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
    - time: Tuesday 12:15-14:00
      place: I.B025
  practice:
    - time: Wednesday 16:15-18:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/halmai).
  en: After class, or by appointment with [the course's coordinator](/member/halmai).

timetable:
  - date: 2025-09-09
    topic:
      hu: Támadómodellek és biztonsági célok
      en: Attacker models and security goals
    lecturer: halmai
  - date: 2025-09-16
    topic: { hu: Blokkrejtjelezők és üzemmódjaik, en: Block ciphers and their modes }
    lecturer: halmai
  - date: 2025-09-17
    topic: { hu: Padding oracle támadás, en: A padding oracle attack }
    lecturer: halmai
    exercise: yes
  - date: 2025-09-23
    topic:
      hu: Hashfüggvények és üzenethitelesítés
      en: Hash functions and message authentication
    lecturer: halmai
  - date: 2025-09-30
    topic: { hu: Hitelesített titkosítás, en: Authenticated encryption }
    lecturer: halmai
  - date: 2025-10-07
    topic: { hu: Véletlenszám-generálás, en: Generating random numbers }
    lecturer: halmai
  - date: 2025-10-14
    topic:
      hu: Nyilvános kulcsú titkosítás és aláírás
      en: Public-key encryption and signatures
    lecturer: halmai
  - date: 2025-10-21
    topic: { hu: Kulcscsere-protokollok, en: Key exchange protocols }
    lecturer: halmai
  - date: 2025-10-22
    topic: { hu: Hibás protokollok elemzése, en: Analysing flawed protocols }
    lecturer: halmai
    exercise: yes
  - date: 2025-10-28
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: halmai
    exam: yes
  - date: 2025-11-04
    topic: { hu: Tanúsítványok és PKI, en: Certificates and PKI }
    lecturer: halmai
  - date: 2025-11-11
    topic: TLS 1.3
    lecturer: halmai
  - date: 2025-11-18
    topic: { hu: Tudományos diákköri konferencia, en: Student research conference }
    holiday: yes
  - date: 2025-11-25
    topic:
      hu: Végpontok között titkosított üzenetküldés
      en: End-to-end encrypted messaging
    lecturer: halmai
  - date: 2025-12-02
    topic:
      hu: Átállás a posztkvantum algoritmusokra
      en: Moving to post-quantum algorithms
    lecturer: halmai
  - date: 2025-12-09
    topic: { hu: Összefoglalás, en: Review }
    lecturer: halmai

homeworks:
  - name: { hu: Protokollterv, en: Protocol design }
    description:
      hu: Tervezz biztonságos fájlátviteli protokollt, és írd le a támadómodelljét.
      en: Design a secure file transfer protocol and state its attacker model.
    deadlines: 2025-10-19 23:59
    late_deadline: 2025-10-26 23:59
  - name: { hu: Megvalósítás, en: Implementation }
    description:
      hu: Valósítsd meg egy másik csapat tervét, és számolj be a benne talált hibákról.
      en: Implement another team's design and report the flaws that you find in it.
    deadlines: 2025-11-30 23:59
    late_deadline: 2025-12-07 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2025-12-17 09:00-10:30
    place: I.B025
  - type: { hu: Második vizsga, en: Second exam }
    date: 2026-01-07 09:00-10:30
    place: I.B025
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2026-01-21 09:00-10:30
    place: I.B025

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Jegyzet a kulcscseréről](https://courses.example.org/vihima22/notes)"
        en: "[Notes on key exchange](https://courses.example.org/vihima22/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[A TLS-kézfogás üzenetről üzenetre](https://courses.example.org/vihima22/further)"
        en: "[The TLS handshake, message by message](https://courses.example.org/vihima22/further)"
