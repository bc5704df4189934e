lead:
  hu: Ez az oldal az overview.yaml fájlból készül.
  en: This page is made from overview.yaml.
items:
  - title: { hu: Írd át a tartalmat, en: Edit the content }
    text:
      hu: Mentsd el ezt a fájlt, és az oldal **újrafordítás nélkül** frissül.
      en: Save this file, and the page follows **with no new build**.
  - title: { hu: Alakítsd át az oldalt, en: Change the page }
    text:
      hu: A komponens és a stíluslapja az `src/overview` mappában van.
      en: Its component and stylesheet are in `src/overview`.
