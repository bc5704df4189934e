name:
  hu: Villamos alállomás digitális ikre
  en: A digital twin of a power substation
tags: [industrial, networks]
description:
  hu: |
    Élő alállomáson nem lehet támadást gyakorolni. Konténerekből építetek egyet szimulált védelmi
    készülékekkel és valódi protokollokkal, majd címkézett forgalmat rögzítetek rajta a
    behatolásfelismerők teszteléséhez.
  en: |
    Nobody may rehearse an attack on a live substation. You will build one out of containers, with simulated
    relays and real protocols, and record labelled traffic on it for testing intrusion detectors.
group_size: 2-3
contact: [szollosi, lantos]
