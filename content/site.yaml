format: 1

name: Bástya Lab
description:
  hu: A Danubiai Műszaki Egyetem Alkalmazott Biztonsági és Adatvédelmi Laboratóriuma.
  en: The Laboratory of Applied Security and Privacy at Danubia University of Technology.
logo: shell/logo.svg
preview_image: shell/preview.png
accent: "#0b6b63"

# The address at which visitors reach the site. It may have a sub-path.
# url: https://example.org/~lab/
default_language: hu
time_zone: Europe/Budapest

menu:
  - { to: /, label: { hu: Rólunk, en: About Us } }
  - { to: /education, label: { hu: Oktatás, en: Education } }
  - { to: /research, label: { hu: Kutatás, en: Research } }
  - { to: /publications, label: { hu: Publikációk, en: Publications } }
  - { to: /consulting, label: { hu: Tanácsadás, en: Consulting } }
  - { to: /contact, label: { hu: Kapcsolat, en: Contact } }
  - { to: /sponsors, label: { hu: Támogatók, en: Sponsors } }

footer:
  columns:
    - title: { hu: Rólunk, en: About }
      links:
        - { to: "/#mission", label: { hu: Küldetésünk, en: Mission } }
        - { to: "/#members", label: { hu: Munkatársak, en: Members } }
        - { to: "/#spin-offs", label: { hu: Spin-off cégek, en: Spin-offs } }
    - title: { hu: Oktatás, en: Education }
      links:
        - to: /education/it-sec
          label: { hu: IT-biztonság főspecializáció, en: IT Security major specialization }
        - to: "/education#courses"
          label: { hu: Aktuális tárgyak, en: Current courses }
        - to: /education/projects
          label: { hu: Önálló labor- és diplomatémák, en: Semester and diploma projects }
    - title: { hu: Kutatás, en: Research }
      links:
        - { to: "/research#areas", label: { hu: Aktuális témák, en: Current topics } }
        - { to: "/research#projects", label: { hu: Projektek, en: Projects } }
        - { to: "/research#prototypes", label: { hu: Prototípusok, en: Prototypes } }
    - title: { hu: Intézmény, en: Institution }
      links:
        - { to: /, label: Bástya Lab }
        - to: https://dependable.example.org/
          label: { hu: Megbízható Rendszerek Tanszék, en: Department of Dependable Systems }
        - to: https://danubia.example.org/
          label: { hu: Danubiai Műszaki Egyetem, en: Danubia University of Technology }
  links:
    - { to: /accessibility, label: { hu: Akadálymentességi nyilatkozat, en: Accessibility statement } }
    - { to: /privacy, label: { hu: Adatkezelési tájékoztató, en: Privacy notice } }
  note:
    hu: Ez a labor, a munkatársai és a munkáik kitaláltak.
    en: This lab, its people and their work are fictional.
