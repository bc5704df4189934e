lab:
  hu: Alkalmazott Biztonsági és Adatvédelmi Laboratórium
  en: Laboratory of Applied Security and Privacy
department:
  hu: Megbízható Rendszerek Tanszék
  en: Department of Dependable Systems
university:
  hu: Danubiai Műszaki Egyetem
  en: Danubia University of Technology
head: varhelyi

email: bastya@example.org
phone: +36 1 555 0140
fax: +36 1 555 0199
postal_address:
  hu: 1500 Budapest, Pf. 203
  en: P.O. Box 203, 1500 Budapest, Hungary

street_address:
  hu: 1117 Budapest, Révész rakpart 12., I épület, 4. emelet
  en: Building I, 4th floor, Révész rakpart 12, 1117 Budapest, Hungary
gps: 47.4652, 19.0586
directions:
  hu: |
    A hídfőnél lévő villamosmegállótól öt perc séta a Duna mentén, dél felé. Az I épület rakpart
    felőli bejárata akadálymentes; a negyedik emeleten a lifttől balra találsz minket.
  en: |
    From the tram stop at the foot of the bridge, walk five minutes south along the Danube. The
    riverside entrance of Building I is step-free; on the fourth floor, turn left from the lift.
map:
  file: map.svg
  alt:
    hu: Vázlatos térkép. Az I épület a Duna nyugati partján áll, a hídtól és a villamosmegállótól délre.
    en: Sketch map. Building I is on the west bank of the Danube, south of the bridge and the tram stop.
map_link: https://maps.example.org/bastya-lab
