fields:
  cards:
    - title: { hu: Szoftverbiztonság, en: Software security }
      text:
        hu: Architektúrák és fejlesztési folyamatok átvilágítása.
        en: Reviews of architectures and of how code gets written.
    - title: { hu: Hálózatbiztonság, en: Network security }
      text:
        hu: Irodai és ipari hálózatok szegmentálása és felügyelete.
        en: Segmenting and monitoring office and industrial networks.
    - title: { hu: Beágyazott rendszerek, en: Embedded systems }
      text:
        hu: Biztonságos indítás, frissítés és kulcstárolás.
        en: Secure boot, update and key storage.
    - title: { hu: A gépi tanulás biztonsága, en: Machine learning security }
      text:
        hu: Mennyire téveszthető meg egy modell, és mit szivárogtat ki.
        en: How easily a model is fooled, and what it leaks.
    - title: { hu: Kriptográfia, en: Cryptography }
      text:
        hu: Protokollok tervezése és elemzése, kulcskezelés.
        en: Design and analysis of protocols, and key management.
    - title: { hu: Adatvédelem és kockázat, en: Privacy and risk }
      text:
        hu: Anonimizálás, hatásvizsgálat és kockázatelemzés.
        en: Anonymisation, impact assessment and risk analysis.
