prefix: Dr.
family_name: Szűcs
given_name: Dorottya
role:
  hu: egyetemi docens
  en: Associate Professor
position: 2
portrait: szucs.svg

email: szucs@example.org
office: I.405
phone: +36 1 555 0145
web: https://people.example.org/szucs

bio:
  hu: |
    Szűcs Dorottya a gépi tanulás biztonságát és adatvédelmi kockázatait kutatja: mit árul el egy
    modell a tanítóadatairól, és mennyi pontosságba kerül, ha ezt meg akarjuk akadályozni.

    Matematikusként végzett, doktori dolgozatát helyadatok anonimizálásáról írta. Kórházakkal és
    közlekedési vállalatokkal dolgozik azon, hogy adataikat az érintettek veszélyeztetése nélkül
    oszthassák meg.
  en: |
    Dorottya Szűcs studies the security and privacy of machine learning: what a model gives away
    about its training data, and how much accuracy it costs to stop it.

    She trained as a mathematician and wrote her thesis on anonymising location data. She works with
    hospitals and transport companies that want to share their data without exposing the people in
    it.

courses: [VIHIMB08, VIHIAV35]

proposals:
  - name:
      hu: Tényleg felejt a modell?
      en: Does the model really forget?
    description:
      hu: |
        Hasonlítsd össze a gépi felejtés módszereit tagsági támadásokkal: kimutatható-e egy törölt
        rekord nyoma a frissített modellben?
      en: |
        Compare machine unlearning methods under membership inference: can a deleted record still be
        traced in the updated model?
  - name:
      hu: Szintetikus utazási adatok auditja
      en: Auditing synthetic travel data
    description:
      hu: |
        Generálj differenciálisan privát utazási naplókat, majd mérd meg, mire használhatók még, és
        mit lehet belőlük visszakövetkeztetni.
      en: |
        Generate differentially private travel logs, then measure what they are still good for and
        what can be inferred from them.
