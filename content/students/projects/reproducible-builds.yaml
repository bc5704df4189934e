name:
  hu: Reprodukálható fordítás a gyakorlatban
  en: Reproducible builds in practice
tags: [software]
description:
  hu: |
    Tényleg a közzétett forrásból készült a csomag, amelyet telepítünk? Népszerű nyílt forráskódú
    könyvtárakat fordítasz újra, osztályozod az eltérések okait, és a javításokat visszaküldöd a
    karbantartóknak.
  en: |
    Was the package that we install really made from the published source? You will rebuild popular open-source
    libraries, classify the causes of the differences, and send your fixes to the maintainers.
group_size: 1
contact: fuzesi
