prefix: Dr.
family_name: Várhelyi
given_name: Erzsébet
role:
  hu: egyetemi tanár, laborvezető
  en: Professor, Head of the Lab
position: 1
portrait: varhelyi.svg

email: varhelyi@example.org
office: I.401
phone: +36 1 555 0141
web: https://people.example.org/varhelyi

bio:
  hu: |
    Várhelyi Erzsébet 2003-ban alapította a labort, és azóta is vezeti. Azt kutatja, hogyan
    ismerhetők fel a kártékony programok olyan beágyazott eszközökön, amelyeken egy hagyományos
    vírusirtónak sem memória, sem energia nem jut.

    2011-ben ő irányította a [Nightjar elemzését](/#story). Tizennégy doktori dolgozat témavezetője
    volt, és máig maga tartja az alapképzés első biztonsági előadását: szerinte ott dől el, kiből
    lesz kutató.
  en: |
    Erzsébet Várhelyi founded the lab in 2003 and has led it since. She studies how to detect
    malware on embedded devices that have neither the memory nor the power for a conventional virus
    scanner.

    In 2011 she directed the [analysis of Nightjar](/#story). She has supervised fourteen doctoral
    theses, and still gives the first undergraduate security lecture herself: that, she says, is
    where researchers are made.

courses: [VIHIMA21, VIHIMB07, VIHIAC07, VIHIAC07-EN]

proposals:
  - name:
      hu: Kártevőcsaládok követése processzorarchitektúrák között
      en: Tracking malware families across processor architectures
    description:
      hu: |
        Ugyanazt a botnetet ARM-ra, MIPS-re és RISC-V-re is lefordítják. A feladat olyan hasonlósági
        mérték keresése, amely a fordítás után is felismeri a rokon mintákat.
      en: |
        The same botnet is compiled for ARM, MIPS and RISC-V. Find a similarity measure that still
        recognises related samples after compilation.
  - name:
      hu: Rootkitek felderítése megbízható végrehajtási környezetből
      en: Finding rootkits from a trusted execution environment
    description:
      hu: |
        Készíts ellenőrzőt, amely a processzor védett oldaláról figyeli a Linux-kernel
        adatszerkezeteit, és mérd meg, mennyire lassítja az eszközt. C-tudás szükséges.
      en: |
        Build a checker that watches the Linux kernel's data structures from the processor's secure
        side, and measure how much it slows the device. You will need C.
