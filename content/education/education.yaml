lead:
  hu: "Az alapképzés első biztonsági tárgyától a diplomamunkáig azt tanítjuk, amit kutatunk: hogyan törhetők fel
    a rendszerek, és hogyan lehet jobbat építeni."
  en: "From a first course in security to the master's thesis, we teach what we study: how systems break, and
    how to build better ones."

specialization:
  text:
    hu: Laborunk gondozza a mérnökinformatikus mesterképzés **IT-biztonság főspecializációját**. Hat tárgya a
      hardvertől a gépi tanulásig végigveszi, hol támadható egy rendszer, és mindegyikben a saját kezeddel
      is kipróbálod a támadást és a védekezést.
    en: Our lab runs the **IT Security major specialization** of the MSc in computer engineering. Its six
      courses cover where a system can be attacked, from hardware to machine learning, and in each you try
      both attack and defence with your own hands.
  courses:
    - VIHIMA21
    - VIHIMA23
    - VIHIMB08
    - VIHIMB09
    - VIHIMA22
    - VIHIMB07
  links:
    - label: { hu: IT-biztonság főspecializáció, en: IT Security major specialization }
      url: /education/it-sec
    - label: { hu: A korábbi mellékspecializáció, en: The former minor }
      url: /education/it-sec-minor

projects:
  text:
    hu: Önálló laborra, szakdolgozatra és diplomamunkára minden félévben várunk hallgatókat. A témák futó
      kutatásainkból és ipari partnereinktől származnak, a konzulenseddel pedig hetente találkozol.
    en: Every semester we take on students for semester projects and for BSc and MSc theses. The topics come
      from our ongoing research and our industry partners, and you meet your supervisor every week.
  links:
    - label: { hu: Önálló labor- és diplomatémák, en: Semester and diploma projects }
      url: /education/projects

past_courses:
  - hu: "[Kártevőelemzés (VIHIAV18)](/education/archive/2024-25-2/VIHIAV18), választható tárgy, 2013–2025"
    en: "[Malware Analysis (VIHIAV18)](/education/archive/2024-25-2/VIHIAV18), elective, 2013–2025"
  - hu: "[Szoftverbiztonság (VIHIMA21)](/education/archive/2025-26-2/VIHIMA21), a 2026. tavaszi kurzus"
    en: "[Software Security (VIHIMA21)](/education/archive/2025-26-2/VIHIMA21), as taught in spring 2026"
  - hu: "[Kriptográfiai protokollok (VIHIMA22)](/education/archive/2025-26-1/VIHIMA22), a 2025. őszi kurzus"
    en: "[Cryptographic Protocols (VIHIMA22)](/education/archive/2025-26-1/VIHIMA22), as taught in fall 2025"
  - hu: Az elektronikus kereskedelem biztonsága, MSc, 2006–2015
    en: Security of Electronic Commerce, MSc, 2006–2015
  - hu: Adatbiztonság, ötéves mérnökképzés, 2003–2010
    en: Data Security, five-year engineering programme, 2003–2010
