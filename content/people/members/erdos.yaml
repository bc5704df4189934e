family_name: Erdős
given_name: Kinga
role:
  hu: doktorandusz
  en: PhD Student
position: 6
portrait: erdos.svg

email: erdos@example.org
office: I.412

bio:
  hu: |
    Erdős Kinga önálló laboros hallgatóként került a laborba, ma [Győrffy Ábel](/member/gyorffy)
    doktorandusza. Olyan behatolásérzékelőt fejleszt a CAN-buszra, amely a jelek közötti
    összefüggésekből veszi észre a módosított üzeneteket.
  en: |
    Kinga Erdős came to the lab for a semester project and is now a PhD student of [Ábel
    Győrffy](/member/gyorffy). She is building an intrusion detector for the CAN bus that spots
    modified messages from the way signals depend on each other.

courses: [VIHIMB09]

proposals:
  - name:
      hu: Téves riasztások hóban és dugóban
      en: False alarms in snow and traffic jams
    description:
      hu: |
        Vizsgáld meg, hogyan viselkednek a CAN-anomáliadetektorok szokatlan, de ártalmatlan vezetési
        helyzetekben.
      en: |
        Find out how CAN anomaly detectors behave in driving conditions that are unusual but
        harmless.
