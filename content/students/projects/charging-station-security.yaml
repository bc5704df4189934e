name:
  hu: Elektromosautó-töltők biztonsági vizsgálata
  en: Testing electric vehicle chargers
tags: [vehicles, networks]
description:
  hu: |
    Töltés közben az autó, a töltő és az üzemeltető szervere is beszél egymással. A labor
    próbapadján feltérképezitek ezt a forgalmat, fenyegetésmodellt készítetek, és automatikus teszteket
    írtok a hitelesítés gyakori hibáira.
  en: |
    While a car charges, it talks to the charger, and the charger to its operator. On the lab's bench you will
    map this traffic, write a threat model, and automate tests for the usual mistakes in authentication.
group_size: 2
contact: [gyorffy, lantos]
