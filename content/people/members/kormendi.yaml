prefix: Dr.
family_name: Körmendi
given_name: Bálint
role:
  hu: egyetemi adjunktus
  en: Assistant Professor
position: 3
portrait: kormendi.svg

email: kormendi@example.org
office: I.407
phone: +36 1 555 0147

bio:
  hu: |
    Körmendi Bálint a biztonság és az adatvédelem közgazdaságtanát kutatja. Játékelméleti
    modellekkel és mérésekkel keresi a választ arra, miért maradnak javítatlanul az ismert hibák, és
    ki fizeti meg az árukat. Mérnöki és közgazdász diplomája is van; mostanában kiberbiztosítással
    és hibavadász programokkal foglalkozik.
  en: |
    Bálint Körmendi studies the economics of security and privacy. He uses game theory and
    measurement to ask why known flaws go unpatched, and who pays for them. He holds degrees in both
    engineering and economics, and currently works on cyber insurance and bug bounty programmes.

courses: [VIHIAV34]

proposals:
  - name:
      hu: Mennyit ér egy hibabejelentés?
      en: What is a bug report worth?
    description:
      hu: |
        Nyilvános hibavadász programok adataiból becsüld meg, hogyan hat a jutalom nagysága a
        bejelentések számára és súlyosságára.
      en: |
        Use data from public bug bounty programmes to estimate how the size of a reward affects the
        number and severity of reports.
