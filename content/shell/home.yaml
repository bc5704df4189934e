eyebrow:
  hu: Alkalmazott Biztonsági és Adatvédelmi Laboratórium
  en: Laboratory of Applied Security and Privacy
headline:
  hu: Megkeressük a rést, mielőtt más találná meg.
  en: We find the way in before someone else does.
lead:
  hu: >-
    Azt kutatjuk, hogyan támadhatók az autók, a gyárak és a tanuló rendszerek, és olyan mérnököket
    képzünk, akik meg tudják védeni őket.
  en: >-
    We study how cars, factories and learning systems fail under attack, and we train the engineers
    who will defend them.
ways_on:
  - { to: /research, label: { hu: Kutatásaink, en: Explore our research } }
  - { to: /education, label: { hu: Tanulj nálunk, en: Study with us } }

mission:
  hu: |
    A Bástya Lab 2003 óta dolgozik azon, hogy a mindennapokat működtető számítógépekben meg lehessen
    bízni. Valódi rendszerek problémáiból indulunk ki, és csak akkor tekintünk késznek egy eredményt,
    ha az a tesztkörnyezetünkben is megállja a helyét.

    Három dolgot csinálunk: nemzetközi szinten [kutatunk](/research), az alapképzéstől a doktori
    fokozatig [oktatunk](/education), és amit megtanultunk, azt nyílt adatokkal, eszközökkel és
    [tanácsadással](/consulting) adjuk tovább.
  en: |
    Since 2003, Bástya Lab has worked to make the computers that run everyday life worthy of trust.
    We start from the problems of real systems, and call a result finished only when it has held up
    on our test beds.

    We do three things: [research](/research) at an international level, [teach](/education) from the
    first degree to the doctorate, and pass on what we learn through open data, tools and
    [consulting](/consulting).

alumni:
  hu: |
    Volt munkatársaink cégeket alapítanak, biztonsági csapatokat vezetnek és más egyetemeken tanítanak.
    Minden ősszel visszajönnek előadni, és sokan közülük konzulensként is segítik a hallgatóinkat.
  en: |
    Our former members start companies, lead security teams and teach at other universities. They
    come back to speak every autumn, and many of them supervise student projects.

story:
  title:
    hu: Így találtuk meg a Nightjart
    en: How we found Nightjar
  text:
    hu: |
      2011 őszén egy gépgyártó arra kért minket, nézzünk rá egy mérnöki munkaállomásra, amely minden
      éjjel ugyanakkor ébredt fel. Egy érvényesen aláírt illesztőprogramot találtunk rajta, amelyet
      egyetlen víruskereső sem ismert, és amely ipari vezérlők tervrajzait gyűjtötte. Éjszakai
      életmódja miatt a lappantyú angol nevét kapta: *Nightjar*.

      Az elemzés megváltoztatta a labort. Azóta kutatjuk a célzott kártevőket és az ipari rendszerek
      védelmét, az eset pedig ma is tananyag a [hallgatóinknak](/education/VIHIMB07).
    en: |
      In the autumn of 2011, a machine builder asked us to look at an engineering workstation that woke
      up at the same time every night. On it we found a validly signed driver, unknown to every virus
      scanner, that was collecting the designs of industrial controllers. For its nocturnal habits we
      named it *Nightjar*.

      The analysis changed the lab. We have studied targeted malware and the defence of industrial
      systems ever since, and [our students](/education/VIHIMB07) still take the case apart.
  timeline:
    - when: { hu: 2011. szeptember, en: September 2011 }
      what: { hu: Egy lemezképen felbukkan az ismeretlen illesztőprogram., en: An unknown driver turns up in a disk image. }
    - when: { hu: 2011. október, en: October 2011 }
      what: { hu: Az elemzést megosztjuk a gyártókkal és a hatóságokkal., en: We share our analysis with vendors and the authorities. }
    - when: { hu: 2011. november, en: November 2011 }
      what: { hu: Nyílt forráskódú detektort adunk ki., en: We release an open-source detector. }
    - when: "2012"
      what: { hu: A detektor kilenc országban talál fertőzést., en: The detector finds infections in nine countries. }

spin_offs:
  - name: Lakat Cloud
    founded: 2011
    url: https://lakat.example.org/
    description:
      hu: Végpontok között titkosított tárhely, amely egy diplomamunkából nőtt ki.
      en: End-to-end encrypted storage that grew out of a master's thesis.
  - name: Kapuőr Security
    founded: 2012
    url: https://kapuor.example.org/
    description:
      hu: Etikus hackelés és incidenskezelés a Nightjart elemző csapattól.
      en: Ethical hacking and incident response, from the team that analysed Nightjar.
  - name: Őrtorony Labs
    founded: 2014
    url: https://ortorony.example.org/
    description:
      hu: Kártevő-felderítés, amely félmilliárd minta között keresi meg egy fájl rokonait.
      en: Malware intelligence that finds a file's relatives among half a billion samples.
