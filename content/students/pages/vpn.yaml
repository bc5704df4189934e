clients:
  cards:
    - title: Windows
      link: https://downloads.example.org/vpn/windows
      text: { hu: "A telepítő letöltése (.msi)", en: "Download the installer (.msi)" }
    - title: macOS
      link: https://downloads.example.org/vpn/macos
      text: { hu: "A telepítő letöltése (.dmg)", en: "Download the installer (.dmg)" }
    - title: Linux
      link: https://downloads.example.org/vpn/linux
      text: { hu: "A telepítő letöltése (.deb, .rpm)", en: "Download the installer (.deb, .rpm)" }

steps:
  steps:
    - title: { hu: Add meg a kiszolgálót, en: Enter the host }
      text:
        hu: "Indítsd el a klienst, és csatlakozz ide: `vpn.bastya.example.org`"
        en: Start the client and connect to `vpn.bastya.example.org`.
    - title: { hu: Válaszd ki a csoportot, en: Choose the group }
      text:
        hu: A belső hálózathoz a `bastya-internal` csoport tartozik.
        en: The group for the internal network is `bastya-internal`.
    - title: { hu: Jelentkezz be, en: Sign in }
      text:
        hu: Írd be a címtáras felhasználónevedet és jelszavadat.
        en: Enter your directory user name and password.
    - title: { hu: Kattints az OK gombra, en: Click OK }
      text:
        hu: Néhány másodperc múlva a kliens jelzi, hogy létrejött a kapcsolat.
        en: After a few seconds the client shows that you are connected.
