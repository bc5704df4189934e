prefix: Dr.
family_name: Lindqvist
given_name: Sofia
given_name_first: yes
role:
  hu: korábban posztdoktori kutató
  en: Former Postdoctoral Researcher
active: no
now:
  hu: docens, Norrvik Egyetem
  en: Associate Professor, Norrvik University
portrait: lindqvist.svg

email: lindqvist@example.org
web: https://people.example.org/lindqvist

bio:
  hu: |
    Sofia Lindqvist posztdoktori kutatóként a webes nyomkövetést és az anonimizált adatok
    újraazonosítását vizsgálta a laborban. Ma saját csoportot vezet Svédországban, ahol rendszeresen
    fogadja cserehallgatóinkat.
  en: |
    As a postdoctoral researcher in the lab, Sofia Lindqvist studied web tracking and the
    re-identification of anonymised data. She now leads her own group in Sweden, where she regularly
    hosts our exchange students.
