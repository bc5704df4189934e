title:
  hu: Félév végi projekt beszámoló (2024/25 II)
  en: End-of-semester project presentations (2024/25 II)
date: 2025-05-28
organiser: fuzesi
playlist: https://video.example.org/playlists/project-presentations
slot_minutes: 12
intro:
  hu: |
    - Az előadás **legfeljebb 9 perc**; a csapatok több időt kapnak.
    - A diasorhoz a labor sablonját ajánljuk.
    - A diasort **május 28-án reggelig** küldd el a szervezőnek, és töltsd fel a projekt git-tárolójába is.
    - Az előadásokat téma szerint csoportosítottuk, ezért érdemes a teljes blokkot végighallgatni.
    - Az előadás után a labor tagjai kérdeznek.
  en: |
    - A presentation takes **at most 9 minutes**; teams get more.
    - We recommend the lab's template for your slides.
    - Send your slides to the organiser **by the morning of 28 May**, and also push them to your project's git repo.
    - Talks are grouped by topic, so it is worth staying for your whole block.
    - Members of the lab ask questions after each talk.

# Times are computed: each row starts when the one above it ends, unless it gives its own start.
rooms:
  - name: { hu: I.401 terem, en: Room I.401 }
    start: "9:00"
    rows:
      - who: Almási Réka
        supervisor: varhelyi
        what:
          hu: IoT-kártevők klaszterezése bináris hasonlóság alapján
          en: Clustering IoT malware by binary similarity
      - who: Bodnár Levente
        supervisor: varhelyi
        what:
          hu: Rootkitek felismerése megbízható végrehajtási környezetből
          en: Detecting rootkits from a trusted execution environment
      - who: Csonka Örs
        supervisor: tuzko
        what:
          hu: Firmware-képek automatikus kicsomagolása
          en: Unpacking firmware images automatically
      - who: [Dudás Panna, Erdélyi Máté]
        supervisor: [tuzko, fuzesi]
        what:
          hu: Egy okoskonnektor fuzzolása
          en: Fuzzing a smart plug
        minutes: 18
      - who: Fehérvári Zétény
        supervisor: fuzesi
        what:
          hu: Statikus elemzők összehasonlítása
          en: Comparing static analysers
      - { kind: break, minutes: 14 }
      - who: Gál Boróka
        supervisor: szollosi
        what:
          hu: Anomáliák a Modbus-forgalomban
          en: Anomalies in Modbus traffic
      - who: Hegedűs Bence
        supervisor: szollosi
        what:
          hu: Hihető PLC-csapda
          en: A convincing PLC honeypot
      - who: Illés Zsófia
        supervisor: erdos
        what:
          hu: CAN-jelek visszafejtése
          en: Reverse-engineering CAN signals
      - who: Jánosi Kristóf
        supervisor: gyorffy
        what:
          hu: A sofőr azonosítása járműadatokból
          en: Identifying the driver from vehicle data
      - kind: exam
        start: "11:30"
        minutes: 30
        who: Kővári Dénes
        supervisor: gyorffy
        what:
          hu: Biztonságos szoftverfrissítés járművekben
          en: Secure software updates for vehicles

  - name: { hu: I.402 terem, en: Room I.402 }
    start: "9:00"
    rows:
      - who: Lőrincz Hanna
        supervisor: szucs
        what:
          hu: Tagsági következtetés nyelvi modelleken
          en: Membership inference on language models
      - who: Mészáros Áron
        supervisor: szucs
        what:
          hu: Neurális hálók vízjelezése
          en: Watermarking neural networks
      - who: Nyíri Lelle
        supervisor: borostyan
        what:
          hu: Potyautasok a föderált tanulásban
          en: Free riders in federated learning
      - who: Orbán Vilmos
        supervisor: borostyan
        what:
          hu: Szintetikus adatok kockázatai
          en: The risks of synthetic data
      - who: Pásztor Villő
        supervisor: kormendi
        what:
          hu: Mennyit ér egy hibavadász program?
          en: What is a bug bounty worth?
      - { kind: break, minutes: 20 }
      - who: Rácz Domonkos
        supervisor: halmai
        what:
          hu: Küszöbaláírások mobilon
          en: Threshold signatures on phones
      - who: [Sütő Emma, Takács Gellért, Újvári Nóra]
        supervisor: halmai
        what:
          hu: Egy csoportos üzenetküldő protokoll formális ellenőrzése
          en: Formally verifying a group messaging protocol
        minutes: 24
      - who: Vörös Milán
        supervisor: okafor
        what:
          hu: Titkosított DNS-forgalom osztályozása
          en: Classifying encrypted DNS traffic
      - who: Zsigmond Luca
        supervisor: okafor
        what:
          hu: Az egyetemi hálózat IPv6-os támadási felülete
          en: The IPv6 attack surface of the campus network
