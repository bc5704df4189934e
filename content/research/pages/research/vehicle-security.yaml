dataset:
  facts:
    - label: { hu: Támadásmentes felvételek, en: Benign recordings }
      value: 26
    - label: { hu: Teljes hossz, en: Total length }
      value: { hu: "Több mint 2,5 óra", en: More than 2.5 hours }
    - label: { hu: Támadástípusok, en: Attack types }
      value: { hu: Beszúrás és módosítás, en: Injection and modification }

attacks:
  figure:
    image:
      file: can-attacks.svg
      alt:
        hu: Három idővonal. Az elsőn az üzenetek egyenletesen követik egymást, a másodikon újak ékelődnek közéjük, a harmadikon három üzenet értéke megváltozik.
        en: Three timelines. In the first, messages follow evenly; in the second, extra ones are wedged between them; in the third, three messages have changed values.
    caption:
      hu: Ugyanaz a jel támadás nélkül (A), beszúrt (B) és módosított (C) üzenetekkel.
      en: The same signal with no attack (A), with injected messages (B) and with modified ones (C).

latest:
  downloads:
    - file: can-data/can-logs.zip
      title: { hu: A teljes adatkészlet, en: The whole dataset }
      text: { hu: Felvételek és címkézett támadások, en: Recordings and labelled attacks }

previous:
  downloads:
    - { file: can-data/trace-2.zip, title: { hu: 2. rövid felvétel, en: Short trace 2 } }
    - { file: can-data/trace-5.zip, title: { hu: 5. rövid felvétel, en: Short trace 5 } }
    - { file: can-data/trace-12.zip, title: { hu: 12. rövid felvétel, en: Short trace 12 } }
    - { file: can-data/trace-13.zip, title: { hu: 13. rövid felvétel, en: Short trace 13 } }
    - { file: can-data/trace-14.zip, title: { hu: 14. rövid felvétel, en: Short trace 14 } }
    - { file: can-data/trace-15.zip, title: { hu: 15. rövid felvétel, en: Short trace 15 } }
    - { file: can-data/trace-16.zip, title: { hu: 16. rövid felvétel, en: Short trace 16 } }
    - { file: can-data/trace-17.zip, title: { hu: 17. hosszú felvétel, en: Long trace 17 } }

third-party:
  references:
    - title: Nordkap Truck Bus Corpus
      lang: en
      details: { hu: Teherautók forgalma téli utakon, en: Traffic from lorries on winter roads }
      link: https://data.example.org/nordkap
    - title: OpenDyno Attack Traces
      lang: en
      details: { hu: Görgős padon végrehajtott támadások, en: Attacks carried out on a dynamometer }
      link: https://data.example.org/opendyno

tools:
  cards:
    - title: can-forge
      label: Python
      link: https://git.example.org/bastya/can-forge
      text:
        hu: Beszúrásos és módosításos támadásokat ír egy tiszta felvételbe, és felcímkézi őket.
        en: Writes injection and modification attacks into a clean recording, and labels them.
    - title: can-squeeze
      label: C
      link: https://git.example.org/bastya/can-squeeze
      text:
        hu: Úgy tömöríti a CAN-naplókat, hogy a támadások nyomai megmaradjanak bennük.
        en: Compresses CAN logs without losing the traces of an attack.

papers:
  references:
    - title: A CAN Dataset with Injection and Modification Attacks from a Moving Vehicle
      lang: en
      authors: K. Erdős, Á. Győrffy, V. Lantos
      details: SecWheels 2025
      pdf: erdos2025dataset.pdf
    - title: "Timing Is Not Enough: Detecting Masquerade Attacks on the CAN Bus from Signal Correlations"
      lang: en
      authors: K. Erdős, Á. Győrffy
      details: Journal of Vehicular Systems Security, 2026
      pdf: erdos2026timing.pdf
    - title: "Your Brake Pedal Knows Your Name: Driver Re-identification from Raw Bus Logs"
      lang: en
      authors: Á. Győrffy, K. Erdős
      details: SecWheels 2024
      pdf: gyorffy2024brake.pdf
    - title: Where Did the Car Go? Rebuilding Routes from Speed and Steering
      lang: en
      authors: Á. Győrffy, D. Szűcs
      details: SecWheels 2021
      pdf: gyorffy2021rebuilding.pdf
