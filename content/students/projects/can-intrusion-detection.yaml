name:
  hu: Behatolásfelismerés a CAN-buszon
  en: Intrusion detection on the CAN bus
tags: [vehicles, machine-learning]
description:
  hu: |
    A beszúrt üzeneteket elárulja az időzítésük, a módosítottakat viszont nem. A [labor
    CAN-felvételein](/research/vehicle-security) olyan felismerőt építesz, amely a jelek közötti fizikai
    összefüggéseket figyeli, és egy mikrokontrolleren is elfut.
  en: |
    Injected messages give themselves away by their timing, but modified ones do not. Using [the lab's CAN
    recordings](/research/vehicle-security), you will build a detector that watches the physical relations
    between signals and fits on a microcontroller.
group_size: 1-2
contact: [erdos, gyorffy]
