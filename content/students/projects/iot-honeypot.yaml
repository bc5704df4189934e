name:
  hu: Csapda IoT-botneteknek
  en: A honeypot for IoT botnets
tags: [IoT, malware, networks]
description:
  hu: |
    Olyan csapdát építetek, amely kívülről hihető IP-kamerának látszik, de másoknak nem tud ártani. A
    begyűjtött mintákat családokba soroljátok, és követitek, milyen gyorsan jelenik meg bennük egy-egy
    új sérülékenység kihasználása.
  en: |
    You will build a trap that passes for an IP camera from outside but cannot harm anyone else. Then you sort
    the samples that it collects into families, and track how soon they take up a new vulnerability.
group_size: 2-3
contact:
  - okafor
  - name: { hu: Bakonyi Zsombor, en: Zsombor Bakonyi }
    organization: Őrtorony Labs
    url: https://ortorony.example.org
