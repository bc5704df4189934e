intro:
  hu: |
    Az alábbi témák önálló laborként kezdhetők el, és szakdolgozattá, diplomamunkává vagy TDK-dolgozattá
    fejleszthetők. Nem várjuk el, hogy már érts hozzájuk: kíváncsiság és heti egy nap munka kell.

    Ha valamelyik megtetszett, írj a téma gazdájának, és beszéljétek át még a jelentkezés előtt. Saját ötlettel is
    szívesen látunk.
  en: |
    Each topic below starts as a semester project and can grow into a BSc or MSc thesis, or a paper for the
    students' research conference. We do not expect you to know the field yet: bring curiosity and one day a week.

    If one appeals to you, write to its contact and talk it over before you apply. Your own ideas are welcome too.

# A tag that is not listed here, such as IoT, is shown as it is written.
tags:
  malware: { hu: Kártevők, en: Malware }
  industrial: { hu: Ipari rendszerek, en: Industrial systems }
  vehicles: { hu: Járművek, en: Vehicles }
  machine-learning: { hu: Gépi tanulás, en: Machine learning }
  privacy: { hu: Adatvédelem, en: Privacy }
  cryptography: { hu: Kriptográfia, en: Cryptography }
  software: { hu: Szoftverbiztonság, en: Software security }
  networks: { hu: Hálózatok, en: Networks }
  economics: { hu: Közgazdaságtan, en: Economics }
