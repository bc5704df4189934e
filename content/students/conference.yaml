title:
  hu: IMSc IT-biztonsági konferencia
  en: IMSc Conference on IT Security
description:
  hu: |
    Az [IT-biztonság](/education/VIHIAC07) tárgy IMSc-s hallgatói a félév végén saját konferenciát tartanak. Válassz
    egy témát, dolgozd fel a hozzá ajánlott irodalmat, és mutasd be a többieknek egy negyedórás előadásban.

    Egy témát egy hallgató választhat. A téma kódjával jelentkezz a tárgy előadójánál.
  en: |
    Honours (IMSc) students of [IT Security](/education/VIHIAC07-EN) hold a conference of their own at the end of the
    semester. Pick a topic, work through its references, and present it to the others in fifteen minutes.

    Each topic goes to one student. To claim one, send its code to the course's lecturer.

tags:
  hardware: { hu: Hardver, en: Hardware }
  cryptography: { hu: Kriptográfia, en: Cryptography }
  software: { hu: Szoftverbiztonság, en: Software security }
  networks: { hu: Hálózatok, en: Networks }
  privacy: { hu: Adatvédelem, en: Privacy }
  machine-learning: { hu: Gépi tanulás, en: Machine learning }

topics:
  - code: T01
    name:
      hu: Mellékcsatornák a gyorsítótárban
      en: Side channels in caches
    tags: [hardware, cryptography]
    description:
      hu: Hogyan olvasható ki egy titkos kulcs pusztán abból, hogy mennyi ideig tart a memória elérése? Mutass be egy támadást, és azt, hogy mit jelent állandó idejű kódot írni.
      en: How can a secret key be read from nothing but the time that memory takes to answer? Present one attack, and show what it means to write constant-time code.
    references:
      - title: "A Field Guide to Cache Timing"
        lang: en
        url: https://library.example.org/cache-timing
      - title: "Writing Code That Keeps Time"
        lang: en
        url: https://library.example.org/constant-time

  - code: T02
    name:
      hu: Belépés jelszó nélkül
      en: Signing in without a password
    tags: [Web, cryptography]
    description:
      hu: Miért nem lehet adathalászattal megszerezni egy jelkulcsot? Kövesd végig a regisztrációt és a belépést, és térj ki arra is, mi történik, ha elvész a telefon.
      en: Why can a passkey not be phished? Follow registration and sign-in step by step, and say what happens when the phone is lost.
    references:
      - title: "Passkeys from First Principles"
        lang: en
        url: https://library.example.org/passkeys
      - title: "Account Recovery as the Weakest Link"
        lang: en
        url: https://library.example.org/account-recovery

  - code: T03
    name:
      hu: Támadások a szoftverellátási lánc ellen
      en: Attacks on the software supply chain
    tags: [software]
    description:
      hu: Egy átlagos alkalmazás több száz idegen csomagban bízik meg. Elemezz két megtörtént esetet, és mérlegeld, melyik védelem állította volna meg őket.
      en: An ordinary application trusts hundreds of strangers' packages. Take two real incidents apart, and weigh which defences would have stopped them.
    references:
      - title: "A Taxonomy of Malicious Packages"
        lang: en
        url: https://library.example.org/malicious-packages
      - title: "Provenance for Build Artefacts"
        lang: en
        url: https://library.example.org/provenance

  - code: T04
    name:
      hu: Útvonal-eltérítés az interneten
      en: Hijacking routes on the internet
    tags: [networks]
    description:
      hu: Egyetlen téves bejelentés egy egész ország forgalmát elterelheti. Magyarázd el, miért hiszékeny a BGP, és miért terjed lassan a javítása.
      en: One false announcement can divert a whole country's traffic. Explain why BGP is so trusting, and why its repair spreads slowly.
    references:
      - title: "Twenty Years of Route Leaks"
        lang: en
        url: https://library.example.org/route-leaks
      - title: "Who Validates Route Origins?"
        lang: en
        url: https://library.example.org/route-origins

  - code: T05
    name:
      hu: Differenciális adatvédelem
      en: Differential privacy
    tags: [privacy, machine-learning]
    description:
      hu: A nevek törlése még nem anonimizálás. Mutasd meg egy kis példán, mit garantál a zaj hozzáadása, és mit jelent a gyakorlatban az ε értéke.
      en: Deleting names does not make data anonymous. Use a small example to show what added noise guarantees, and what the value of ε means in practice.
    references:
      - title: "Noise with a Purpose"
        lang: en
        url: https://library.example.org/noise-with-a-purpose
      - title: "Reconstructing People from Tables"
        lang: en
        url: https://library.example.org/reconstruction

  - code: T06
    name:
      hu: Hátsó kapuk neurális hálókban
      en: Backdoors in neural networks
    tags: [machine-learning]
    description:
      hu: Néhány mérgezett tanítópélda elég, hogy a modell egy titkos jelre másként viselkedjen. Hogyan készül ilyen hátsó kapu, és észre lehet-e venni utólag?
      en: A few poisoned examples can make a model behave differently on a secret cue. How is such a backdoor made, and can it be found afterwards?
    references:
      - title: "Poisoning at the Scale of the Web"
        lang: en
        url: https://library.example.org/poisoning
      - title: "Searching a Model for Triggers"
        lang: en
        url: https://library.example.org/triggers

  - code: T07
    name:
      hu: A böngésző ujjlenyomata
      en: Browser fingerprinting
    tags: [Web, privacy]
    description:
      hu: Sütik nélkül is felismerhető a visszatérő látogató. Vedd sorra, mi teszi egyedivé a böngészőt, és hasonlítsd össze az ismert ellenszereket.
      en: A returning visitor can be recognised without cookies. List what makes a browser unique, and compare the known countermeasures.
    references:
      - title: "How Many Bits Is a Browser?"
        lang: en
        url: https://library.example.org/browser-bits
      - title: "Blending In or Adding Noise"
        lang: en
        url: https://library.example.org/blending-in

  - code: T08
    name:
      hu: Memóriabiztonság hardveres segítséggel
      en: Memory safety with help from hardware
    tags: [hardware, software]
    description:
      hu: Nem lehet minden C-programot újraírni. Mutasd be a memóriacímkézést és a képességalapú mutatókat, és azt, hogy melyik milyen hibát fog meg, és mi az ára.
      en: Not every C program can be rewritten. Present memory tagging and capability pointers, the errors that each catches, and the price.
    references:
      - title: "Tagged Memory in Production"
        lang: en
        url: https://library.example.org/tagged-memory
      - title: "Pointers That Know Their Bounds"
        lang: en
        url: https://library.example.org/capabilities

