name: { hu: Szoftverbiztonság, en: Software Security }
type: msc
semester: spring
lang: hu
icon: code

description:
  hu: Hogyan vallanak kudarcot a programok támadás alatt, és hogyan írjunk olyat, amelyik nem.
  en: How programs break under attack, and how to write ones that hold.

topics:
  - hu: memóriabiztonság
    en: memory safety
  - hu: webbiztonság
    en: web security
  - fuzzing
  - hu: kódátvizsgálás
    en: code review

goal:
  hu: A félév végére felismered és kijavítod a gyakori sérülékenységeket natív és webes kódban, és be tudod
    építeni a biztonsági tesztelést egy csapat fejlesztési folyamatába. Minden hibatípust előbb
    kihasználunk, és csak utána javítunk ki.
  en: By the end of the semester you can spot and repair the common vulnerabilities in native and web code,
    and fit security testing into a team's way of working. We exploit each kind of flaw first, and only then
    mend it.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihima21).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihima21) on the day of the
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
    - time: Monday 10:15-12:00
      place: I.E007
  practice:
    - time: Thursday 14:15-16:00
      place: I.413

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/fuzesi).
  en: After class, or by appointment with [the course's coordinator](/member/fuzesi).

timetable:
  - date: 2026-02-09
    topic:
      hu: Miért sérülékeny a szoftver?
      en: Why software is vulnerable
    lecturer: varhelyi
  - date: 2026-02-16
    topic: { hu: Fenyegetésmodellezés, en: Threat modelling }
    lecturer: varhelyi
  - date: 2026-02-23
    topic:
      hu: Memóriahibák a veremben és a kupacon
      en: Memory errors on the stack and the heap
    lecturer: fuzesi
  - date: 2026-02-26
    topic: { hu: Egy puffertúlcsordulás kihasználása, en: Exploiting a buffer overflow }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-03-02
    topic:
      hu: "Védelmek: kanárik, ASLR, CFI"
      en: "Defences: canaries, ASLR, CFI"
    lecturer: fuzesi
  - date: 2026-03-09
    topic: { hu: Injekciós támadások, en: Injection attacks }
    lecturer: fuzesi
  - date: 2026-03-16
    topic: { hu: A böngésző biztonsági modellje, en: The browser's security model }
    lecturer: fuzesi
  - date: 2026-03-19
    topic: { hu: Egy webáruház feltörése és javítása, en: Breaking and mending a web shop }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-03-23
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: [ fuzesi, varhelyi ]
    exam: yes
  - date: 2026-03-30
    topic: { hu: Statikus elemzés, en: Static analysis }
    lecturer: fuzesi
  - date: 2026-04-06
    topic: { hu: Tavaszi szünet, en: Spring break }
    holiday: yes
  - date: 2026-04-13
    topic: Fuzzing
    lecturer: fuzesi
  - date: 2026-04-16
    topic: { hu: Fuzzer írása egy képdekóderhez, en: Writing a fuzzer for an image decoder }
    lecturer: fuzesi
    exercise: yes
  - date: 2026-04-20
    topic: { hu: A szoftverellátási lánc, en: The software supply chain }
    lecturer: varhelyi
  - date: 2026-04-27
    topic:
      hu: Sérülékenységek bejelentése a gyakorlatban
      en: Vulnerability disclosure in practice
    lecturer: kerekes
  - date: 2026-05-04
    topic: { hu: Összefoglalás, en: Review }
    lecturer: fuzesi

homeworks:
  - name: { hu: Kódátvizsgálás, en: Code review }
    description:
      hu: Keress legalább három hibát egy kis C nyelvű hálózati szolgáltatásban, és küldj mindegyikre javítást.
      en: Find at least three flaws in a small network service written in C, and send a patch for each.
    deadlines: 2026-03-22 23:59
    late_deadline: 2026-03-29 23:59
  - name: { hu: Fuzzing-kampány, en: Fuzzing campaign }
    description:
      hu: Fuzzolj egy szabadon választott nyílt forráskódú könyvtárat, és értékeld az elért lefedettséget.
      en: Fuzz an open-source library of your choice and assess the coverage that you reach.
    deadlines: 2026-05-03 23:59
    late_deadline: 2026-05-10 23:59

exams:
  - type: { hu: Első vizsga, en: First exam }
    date: 2026-06-02 09:00-10:30
    place: I.E007
  - type: { hu: Második vizsga, en: Second exam }
    date: 2026-06-09 09:00-10:30
    place: I.E007
  - type: { hu: Harmadik vizsga, en: Third exam }
    date: 2026-06-23 09:00-10:30
    place: I.E007

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Memóriahibák lépésről lépésre](https://courses.example.org/vihima21/notes)"
        en: "[Memory errors step by step](https://courses.example.org/vihima21/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Ellenőrzőlista kódátvizsgáláshoz](https://courses.example.org/vihima21/further)"
        en: "[A checklist for code review](https://courses.example.org/vihima21/further)"

previous_years:
  - "[2024/25/2](/education/archive/2024-25-2/VIHIMA21)"
