name:
  hu: PLC-programok sértetlenségének ellenőrzése
  en: Checking the integrity of PLC programs
tags: [industrial, cryptography]
description:
  hu: |
    A vezérlő azt mondja, az eredeti programot futtatja. Elhihetjük-e neki? Távoli igazolási eljárást
    tervezel, amely belefér a vezérlési ciklus szabad idejébe, és kipróbálod a labor víztisztító
    makettjén.
  en: |
    The controller says that it runs the original program. Can we believe it? You will design a remote
    attestation scheme that fits in the idle part of the control cycle, and try it on the lab's model water
    treatment plant.
group_size: 1
contact: szollosi
