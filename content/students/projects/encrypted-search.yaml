name:
  hu: Keresés titkosított fájlokban
  en: Searching encrypted files
tags: [cryptography, privacy]
description:
  hu: |
    Hogyan kereshet a szerver olyan dokumentumokban, amelyeket nem tud elolvasni? Megvalósítasz két kereshető
    titkosítási sémát, megméred a költségüket valós méretű tárhelyen, és kipróbálod, mennyit árul
    el a lekérdezések mintázata.
  en: |
    How can a server search documents that it cannot read? You will implement two searchable encryption schemes,
    measure their cost on a store of realistic size, and test how much the pattern of queries gives away.
group_size: 1
contact:
  - halmai
  - name: { hu: Sárközi Emese, en: Emese Sárközi }
    organization: Lakat Cloud
    url: https://lakat.example.org
