facts:
  facts:
    - label: { hu: Időtartam, en: Duration }
      value: { hu: 2018. október – 2022. szeptember, en: October 2018 to September 2022 }
    - label: { hu: Támogató, en: Funded by }
      value: { hu: Danubiai Kutatási Alap, en: Danubian Research Fund }
    - label: { hu: Projektvezető, en: Project leader }
      value: { hu: "[Dr. Várhelyi Erzsébet](/member/varhelyi)", en: "[Dr. Erzsébet Várhelyi](/member/varhelyi)" }

areas:
  cards:
    - title: { hu: Alkalmazásbiztonság, en: Application security }
      text:
        hu: Hibák és rejtett funkciók keresése az eszközök programjaiban, akkor is, ha nincs meg a forráskód.
        en: Finding bugs and hidden behaviour in the programs of devices, even without their source code.
    - title: { hu: Platformbiztonság, en: Platform security }
      text:
        hu: Biztonságos indítás és frissítés, valamint a kártevők felismerése az eszköz védett környezetéből.
        en: Secure boot and update, and detecting malware from a protected environment on the device.
    - title: { hu: Kriptográfia, en: Cryptography }
      text:
        hu: Olyan hitelesítési és kulcscsere-protokollok, amelyeket egy elemről működő érzékelő is elbír.
        en: Authentication and key exchange that a sensor on a battery can afford.

partners:
  logos:
    - name: { hu: Danubiai Műszaki Egyetem, en: Danubia University of Technology }
      image: logos/danubia.svg
      link: https://danubia.example.org/
    - name: { hu: Tiszaparti Tudományegyetem, en: Tiszapart University }
      image: logos/tiszapart.svg
      link: https://tiszapart.example.org/
    - name: { hu: Hegyaljai Egyetem, en: University of Hegyalja }
      image: logos/hegyalja.svg
      link: https://hegyalja.example.org/

journal-papers:
  references:
    - title: Rootkit Detection from a Trusted Execution Environment on Commodity Boards
      lang: en
      authors: E. Várhelyi, M.-L. Shao, B. Tűzkő
      details: Journal of Malware and Firmware Studies, 2022
      pdf: varhelyi2022rootkit.pdf
    - title: Finding Hidden Behaviour in Binaries by Guided Symbolic Execution
      lang: en
      authors: M. Őzse, E. Várhelyi, P. Raghunandan
      details: Transactions on Dependable Small Systems, 2020
      pdf: ozse2020finding.pdf

conference-papers:
  references:
    - title: Fail-Safe Firmware Updates with Proof of Installation
      lang: en
      authors: N. Halmai, E. Várhelyi
      details: CryptoDep 2022
      pdf: halmai2022fail.pdf

student-papers:
  references:
    - title: Alapértelmezett jelszavak nyomában ötszáz firmware-ben
      lang: hu
      authors: Tűzkő Benedek
      details: { hu: "Kari TDK-konferencia, I. díj, 2021", en: "Faculty student conference, first prize, 2021" }
      pdf: setit/default-passwords.pdf

talks:
  references:
    - title: What Your Camera Does at Night
      lang: en
      authors: E. Várhelyi
      details: { hu: "Meghívott előadás, Danubiai IoT-nap, 2021", en: "Invited talk, Danubian IoT Day, 2021" }
      pdf: setit/camera-at-night.pdf
    - title: Lessons from Building an IoT Test Bed
      lang: en
      authors: V. Lantos
      details: { hu: "A SETIT zárórendezvénye, 2022", en: "SETIT closing workshop, 2022" }

phd-theses:
  references:
    - title: Key Management for Untrusted Cloud Storage
      lang: en
      authors: F. Berényi
      details: { hu: "Danubiai Műszaki Egyetem, 2021", en: "Danubia University of Technology, 2021" }
      pdf: berenyi2021management.pdf

theses:
  references:
    - title: Remote Attestation for Battery-Powered Sensors
      lang: en
      authors: D. Pataki
      details: { hu: "MSc-diplomamunka, 2021", en: "MSc thesis, 2021" }
      pdf: setit/remote-attestation.pdf
    - title: Okosotthon-eszközök forgalmának elemzése
      lang: hu
      authors: Révay Luca
      details: { hu: "BSc-szakdolgozat, 2020", en: "BSc thesis, 2020" }
      pdf: setit/smart-home-traffic.pdf

other-works:
  references:
    - title: "Security of the Internet of Things: Final Project Report"
      lang: en
      authors: E. Várhelyi, G. Szőllősi, N. Halmai, V. Lantos
      details: { hu: "Kutatási jelentés, 2022", en: "Technical report, 2022" }
      pdf: varhelyi2022security.pdf
