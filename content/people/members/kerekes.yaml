prefix: Dr.
family_name: Kerekes
given_name: Tamás
role:
  hu: korábban egyetemi adjunktus
  en: Former Assistant Professor
active: no
now:
  hu: ügyvezető, Kapuőr Security
  en: Managing Director, Kapuőr Security
portrait: kerekes.svg

email: kerekes@example.org

bio:
  hu: |
    Kerekes Tamás a labor első doktorandusza volt, később adjunktusként tanított hálózatbiztonságot,
    és részt vett a Nightjar elemzésében. Ma a labor egyik [spin-off cégében](/#spin-offs) vezet
    etikus hackereket és incidenskezelőket.
  en: |
    Tamás Kerekes was the lab's first PhD student. He went on to teach network security as an
    assistant professor, and took part in the analysis of Nightjar. Today he leads ethical hackers
    and incident responders at one of the lab's [spin-offs](/#spin-offs).
