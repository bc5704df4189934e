prefix: Dr.
family_name: Szőllősi
given_name: Gergő
aliases:
  - Szoelloesi, Gergoe
role:
  hu: egyetemi docens
  en: Associate Professor
position: 2
portrait: szollosi.svg

email: szollosi@example.org
office: I.403
phone: +36 1 555 0143

bio:
  hu: |
    Szőllősi Gergő ipari vezérlőrendszerek biztonságával foglalkozik. Mielőtt az egyetemre jött, hat
    évig víztisztító művek automatizálásán dolgozott, ezért olyan védelmeket keres, amelyeket a
    termelés leállítása nélkül is be lehet vezetni.

    Csoportja PLC-csapdarendszereket üzemeltet, és a fizikai folyamat modelljéből következtet arra,
    ha egy érzékelő hazudik.
  en: |
    Gergő Szőllősi works on the security of industrial control systems. He spent six years
    automating water treatment plants before he joined the university, so he looks for defences that
    can be installed without stopping production.

    His group runs PLC honeypots, and uses models of the physical process to tell when a sensor is
    lying.

courses: [VIHIMA23, VIHIAV44]

proposals:
  - name:
      hu: Meggyőző csapdarendszer egy szivattyútelephez
      en: A convincing honeypot for a pumping station
    description:
      hu: |
        A támadók hamar észreveszik, ha egy PLC mögött nincs valódi folyamat. Kapcsolj szimulált
        szivattyútelepet a csapdához, és vizsgáld meg, tovább maradnak-e.
      en: |
        Attackers soon notice a PLC with no real process behind it. Connect a simulated pumping
        station to the honeypot, and find out whether they stay longer.
