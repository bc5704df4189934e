name: { hu: Adatvédelmet erősítő technológiák, en: Privacy-Enhancing Technologies }
type: elective
semester: fall
lang: hu
icon: mask

description:
  hu: Hogyan követnek minket az adataink, és hogyan építhető olyan rendszer, amely nem teszi.
  en: How our data follows us around, and how to build systems that do not.

topics:
  - hu: anonimitás
    en: anonymity
  - hu: differenciális adatvédelem
    en: differential privacy
  - GDPR

goal:
  hu: Megérted, miért nem névtelen a legtöbb „anonimizált” adat, és megismered azokat az eszközöket, amelyek
    bizonyítható védelmet adnak. Bármely szakról szívesen látunk.
  en: You see why most “anonymised” data is not anonymous, and meet the tools that give provable protection.
    Students of any programme are welcome.

materials:
  hu: A diasorok az óra napján felkerülnek [a tárgy oktatási oldalára](https://courses.example.org/vihiav35).
  en: Slides appear on [the course's e-learning page](https://courses.example.org/vihiav35) on the day of the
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
    - time: Tuesday 16:15-18:00
      place: I.E218

consultation:
  hu: Az órák után, vagy e-mailben egyeztetett időpontban [a tárgyfelelősnél](/member/szucs).
  en: After class, or by appointment with [the course's coordinator](/member/szucs).

timetable:
  - date: 2026-09-08
    topic:
      hu: Mi a személyes adat?
      en: What is personal data?
    lecturer: szucs
  - date: 2026-09-15
    topic: { hu: A GDPR mérnököknek, en: The GDPR for engineers }
    lecturer: szucs
  - date: 2026-09-22
    topic: { hu: Követés a weben, en: Tracking on the web }
    lecturer: szucs
  - date: 2026-09-29
    topic: { hu: Eszközök ujjlenyomata, en: Device fingerprinting }
    lecturer: szucs
  - date: 2026-10-06
    topic: { hu: Újraazonosítás, en: Re-identification }
    lecturer: szucs
  - date: 2026-10-13
    topic: { hu: A k-anonimitás és korlátai, en: k-anonymity and its limits }
    lecturer: szucs
  - date: 2026-10-20
    topic: { hu: Differenciális adatvédelem, en: Differential privacy }
    lecturer: szucs
  - date: 2026-10-27
    topic: { hu: Zárthelyi, en: Mid-term test }
    lecturer: szucs
    exam: yes
  - date: 2026-11-03
    topic: { hu: Helyadatok védelme, en: Location privacy }
    lecturer: szucs
  - date: 2026-11-10
    topic: { hu: Névtelen kommunikáció, en: Anonymous communication }
    lecturer: szucs
  - date: 2026-11-17
    topic: { hu: Tudományos diákköri konferencia, en: Student research conference }
    holiday: yes
  - date: 2026-11-24
    topic: { hu: Biztonságos többrésztvevős számítás, en: Secure multi-party computation }
    lecturer: szucs
  - date: 2026-12-01
    topic: { hu: Szintetikus adatok, en: Synthetic data }
    lecturer: szucs
  - date: 2026-12-08
    topic: { hu: Hallgatói előadások, en: Student talks }
    lecturer: szucs

homeworks:
  - name: { hu: Követők nyomában, en: Tracking the trackers }
    description:
      hu: Térképezd fel, kikkel oszt meg adatot tíz híroldal.
      en: Map who ten news sites share data with.
    deadlines: 2026-10-18 23:59
    late_deadline: 2026-10-25 23:59
  - name: { hu: Anonimizálás, en: Anonymisation }
    description:
      hu: Tégy közzé biztonságosan egy kitalált utazási adatbázist, majd támadd meg egy társadét.
      en: Release a made-up travel database safely, then attack a classmate's.
    deadlines: 2026-11-29 23:59
    late_deadline: 2026-12-06 23:59

readings:
  - topic: { hu: Kötelező, en: Required }
    items:
      - hu: "[Differenciális adatvédelem példákon át](https://courses.example.org/vihiav35/notes)"
        en: "[Differential privacy by example](https://courses.example.org/vihiav35/notes)"
  - topic: { hu: Ajánlott, en: Recommended }
    items:
      - hu: "[Újraazonosítási esettanulmányok](https://courses.example.org/vihiav35/further)"
        en: "[Case studies in re-identification](https://courses.example.org/vihiav35/further)"
