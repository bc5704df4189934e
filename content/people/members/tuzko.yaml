family_name: Tűzkő
given_name: Benedek
role:
  hu: doktorandusz
  en: PhD Student
position: 6
portrait: tuzko.svg

email: tuzko@example.org
office: I.414

bio:
  hu: |
    Tűzkő Benedek [Várhelyi Erzsébet](/member/varhelyi) doktorandusza. Routerek és kamerák
    firmware-ét futtatja emulátorban, hogy az eszköz nélkül is megtalálja a hibáikat. Ha az emuláció
    nem megy, előveszi a forrasztópákát.
  en: |
    Benedek Tűzkő is a PhD student of [Erzsébet Várhelyi](/member/varhelyi). He runs the firmware of
    routers and cameras in an emulator, to find their flaws without the device. When emulation
    fails, he reaches for the soldering iron.

courses: [VIHIMB07]

proposals:
  - name:
      hu: Mit javított a gyártó?
      en: What did the vendor fix?
    description:
      hu: |
        Készíts eszközt, amely két firmware-változat összevetéséből megmutatja a be nem jelentett
        biztonsági javításokat.
      en: |
        Build a tool that compares two firmware versions and points out the security fixes that were
        never announced.
