name: { hu: Kártevőelemzés, en: Malware Analysis }
type: elective
semester: spring
lang: hu
icon: code

description:
  hu: Ismeretlen programok szétszedése, az első gyanútól a kész jelentésig.
  en: Taking unknown programs apart, from first suspicion to finished report.

topics:
  - hu: visszafejtés
    en: reverse engineering
  - hu: homokozók
    en: sandboxes

goal:
  hu: Valódi, hatástalanított mintákon tanulod meg, hogyan derül ki egy programról, mit csinál és kinek
    dolgozik.
  en: On real, disarmed samples you learn to find out what a program does and who it works for.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihiav18).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihiav18) on the day of the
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
    - time: Tuesday 16:15-18:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/ozse).
  en: After class, or by appointment with [the course's coordinator](/member/ozse).

timetable:
  - date: 2025-02-11
    topic: { hu: Biztonságos elemzőkörnyezet, en: A safe place for analysis }
    lecturer: ozse
  - date: 2025-02-25
    topic: { hu: Statikus elemzés, en: Static analysis }
    lecturer: ozse
  - date: 2025-03-11
    topic: { hu: Dinamikus elemzés, en: Dynamic analysis }
    lecturer: ozse
  - date: 2025-03-25
    topic: { hu: Csomagolók és álcázás, en: Packers and obfuscation }
    lecturer: ozse
  - date: 2025-04-08
    topic: { hu: Célzott támadások, en: Targeted attacks }
    lecturer: varhelyi
  - date: 2025-04-22
    topic: { hu: Tavaszi szünet, en: Spring break }
    holiday: yes
  - date: 2025-04-29
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: ozse
    exam: yes

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Az elemzőgép beállítása](https://courses.example.org/vihiav18/notes)"
        en: "[Setting up the analysis machine](https://courses.example.org/vihiav18/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Mintajelentés](https://courses.example.org/vihiav18/further)"
        en: "[A model report](https://courses.example.org/vihiav18/further)"
