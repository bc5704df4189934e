prefix: Dr.
family_name: Győrffy
given_name: Ábel
role:
  hu: egyetemi adjunktus
  en: Assistant Professor
position: 3
portrait: gyorffy.svg

email: gyorffy@example.org
office: I.407
phone: +36 1 555 0148

bio:
  hu: |
    Győrffy Ábel járművek belső hálózatainak biztonságával foglalkozik. Ő vezeti azokat a méréseket,
    amelyekből a labor [nyilvános CAN-adatkészletei](/research/vehicle-security) készülnek, és
    baleseti szakértőkkel közösen vizsgálja, hogyan bizonyítható utólag egy jármű elleni támadás.
  en: |
    Ábel Győrffy works on the security of in-vehicle networks. He leads the test drives behind the
    lab's [public CAN datasets](/research/vehicle-security), and works with accident investigators
    on how an attack on a vehicle can be proved after the fact.

courses: [VIHIMB09, VIHIAV44]

proposals:
  - name:
      hu: Hamisíthatatlan fedélzeti napló
      en: A tamper-evident vehicle log
    description:
      hu: |
        Tervezz adatrögzítőt, amely egy hét CAN-forgalmát tömörítve tárolja úgy, hogy minden
        utólagos módosítás kimutatható legyen.
      en: |
        Design a recorder that stores a week of CAN traffic, compressed, so that any later change
        can be detected.
