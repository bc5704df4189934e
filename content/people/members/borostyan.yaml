family_name: Borostyán
given_name: Lilla
role:
  hu: doktorandusz
  en: PhD Student
position: 6
portrait: borostyan.svg

email: borostyan@example.org
office: I.412

bio:
  hu: |
    Borostyán Lilla harmadéves doktorandusz, témavezetője [Szűcs Dorottya](/member/szucs). A
    föderált tanulást kutatja: hogyan szűrhetők ki a modellt mérgező résztvevők, ha a szerver az
    egyes frissítéseket nem is láthatja.
  en: |
    Lilla Borostyán is a third-year PhD student, supervised by [Dorottya Szűcs](/member/szucs). She
    works on federated learning: how to catch participants who poison the model when the server may
    not see their individual updates.

courses: [VIHIMB08]

proposals:
  - name:
      hu: Potyautasok a föderált tanulásban
      en: Free riders in federated learning
    description:
      hu: |
        Szimulálj résztvevőket, akik tanítás nélkül jutnak hozzá a közös modellhez, és keress
        módszert a felismerésükre.
      en: |
        Simulate participants who obtain the shared model without training it, and find a way to
        recognise them.
