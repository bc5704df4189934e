lead:
  hu: Azt vizsgáljuk, hogyan támadhatók a fizikai világhoz kötődő és az adatainkból tanuló rendszerek, és olyan védelmet építünk, amely a laboron kívül is megállja a helyét.
  en: We study how systems that touch the physical world or learn from our data can be attacked, and we build defences that hold up outside the lab.

areas:
  - title: { hu: Kártevők felismerése beágyazott eszközökön, en: Embedded malware detection }
    text:
      hu: Egy útválasztón vagy kamerán nem fér el a vírusirtó. Néhány száz kilobájtban is működő felismerőket, firmware-elemző eszközöket és rootkitkeresőket fejlesztünk. Ez a munka a [SETIT-projektben](/research/setit) indult.
      en: A router or a camera has no room for a virus scanner. We develop detectors that work in a few hundred kilobytes, tools for firmware analysis, and rootkit scanners. This work began in the [SETIT project](/research/setit).
  - title: { hu: Ipari vezérlőrendszerek biztonsága, en: Industrial control security }
    text:
      hu: Egy vízmű vagy gyártósor nem állhat le egy frissítés kedvéért. A folyamat fizikájából következtetünk arra, ha a vezérlő hazudik, és ugyanezt a gondolatot a [járművek hálózataira](/research/vehicle-security) is alkalmazzuk.
      en: A waterworks or a production line cannot stop for an update. We use the physics of the process to tell when a controller is lying, and apply the same idea to [networks inside vehicles](/research/vehicle-security).
  - title: { hu: A gépi tanulás és az MI biztonsága és adatvédelme, en: Security and privacy of machine learning and AI }
    text:
      hu: A modellek megtéveszthetők, megmérgezhetők, és kifecsegik, amin tanultak. Megmérjük, mennyi szivárog ki belőlük, különösen föderált tanuláskor, és ellenőrizhető védelmet tervezünk.
      en: Models can be fooled and poisoned, and they give away what they learned from. We measure how much they leak, above all in federated learning, and design protection that can be audited.
  - title: { hu: A biztonság és az adatvédelem közgazdaságtana, en: Economics of security and privacy }
    text:
      hu: Sok rendszer azért marad védtelen, mert a kárt nem az fizeti meg, aki megelőzhetné. Játékelméleti modellekkel és mérésekkel keressük azokat az ösztönzőket, amelyek ezen változtatnak.
      en: Many systems stay unprotected because whoever could prevent the damage does not pay for it. With game theory and measurement, we look for the incentives that change this.

visibility:
  hu: |
    Eredményeinket nemzetközi folyóiratokban és konferenciákon közöljük; a [publikációink](/publications)
    kereshetők, és sokuk teljes szövege letölthető. Ahol lehet, az adatokat és a kódot is közreadjuk, mint a
    [járműbiztonsági adatkészleteinket és eszközeinket](/research/vehicle-security).

    A folyamatban lévő munkákról és az elemzett kártevőkről a [blogunkon](https://blog.bastya.example.org/) írunk.
  en: |
    We publish in international journals and conferences; [our publications](/publications) can be searched,
    and many are there in full. Where we can, we release the data and the code too, as with our
    [vehicle security datasets and tools](/research/vehicle-security).

    We write about work in progress, and the malware that we take apart, on [our blog](https://blog.bastya.example.org/).

projects:
  - title:
      hu: "FIRMAMENT: firmware-elemzés az eszköz nélkül"
      en: "FIRMAMENT: firmware analysis without the device"
    period: 2025–2028
    funder: &fund { hu: Danubiai Kutatási Alap, en: Danubian Research Fund }
    description:
      hu: Emulátorban futtatjuk olyan eszközök firmware-ét, amelyek hardvere nincs dokumentálva, így egyszerre több ezer változatban kereshetünk hibát és hátsó kaput. A projektet [Várhelyi Erzsébet](/member/varhelyi) vezeti.
      en: We run the firmware of devices with undocumented hardware in an emulator, so that thousands of versions can be searched for bugs and back doors at once. [Erzsébet Várhelyi](/member/varhelyi) leads the project.
  - title:
      hu: "FedAudit: mennyit árul el egy közösen tanított modell?"
      en: "FedAudit: how much does a jointly trained model reveal?"
    period: 2024–2027
    funder: { hu: Európai Digitális Bizalom Program, en: European Digital Trust Programme }
    description:
      hu: Négy kórházzal olyan vizsgálati módszert dolgozunk ki, amellyel még a bevezetés előtt megmérhető, mit szivárogtat ki a betegekről egy föderált tanulással készült modell. Vezetője [Szűcs Dorottya](/member/szucs).
      en: With four hospitals, we are working out an audit that measures, before deployment, what a model trained by federated learning leaks about patients. It is led by [Dorottya Szűcs](/member/szucs).
  - title:
      hu: "ŐRJÁRAT: behatolásészlelés járművekben és üzemekben"
      en: "ŐRJÁRAT: intrusion detection in vehicles and plants"
    period: 2026–2029
    funder: Sólyom Mobility
    description:
      hu: Olyan észlelőket építünk, amelyek a jelek fizikai összefüggéseiből veszik észre a hamisított üzeneteket. A méréseinkből készült [CAN-adatkészlet](/research/vehicle-security#datasets) szabadon használható.
      en: We build detectors that notice forged messages from the physical relations between signals. The [CAN dataset](/research/vehicle-security#datasets) from our measurements is free to use.
  - title:
      hu: Ösztönzők a kiberbiztosítási piacon
      en: Incentives in the cyber insurance market
    period: 2026–2027
    funder: *fund

past_projects:
  - title:
      hu: "SETIT: a dolgok internetének biztonságát növelő technológiák"
      en: "SETIT: security enhancing technologies for the Internet of Things"
    period: 2018–2022
    funder: *fund
    description:
      hu: Három egyetem dolgozott együtt az IoT-eszközök szoftverének, platformjának és kriptográfiájának védelmén. Az eredményeket a [projekt oldala](/research/setit) gyűjti össze.
      en: Three universities worked together on protecting the software, the platforms and the cryptography of IoT devices. The [project's page](/research/setit) collects the results.
  - title:
      hu: "ZSILIP: csapdarendszerek ipari hálózatokban"
      en: "ZSILIP: honeypots for industrial networks"
    period: 2016–2019
    funder: Hullám Energy
    description:
      hu: Valódi vezérlőnek látszó csapdákat üzemeltettünk, hogy lássuk, kik és mivel próbálkoznak az internetről elérhető ipari eszközökön.
      en: We ran decoys that look like real controllers, to see who tries what on industrial devices that can be reached from the internet.
  - title:
      hu: Célzott támadások felderítése a *Nightjar* után
      en: Finding targeted attacks after *Nightjar*
    period: 2012–2015
    funder: *fund
    description:
      hu: A [2011-es felfedezés](/#story) tanulságaiból kártevőtárat és keresőt építettünk, amellyel egy új minta régebbi rokonai is megtalálhatók.
      en: From the lessons of [the 2011 discovery](/#story) we built a malware repository, and a search that finds a new sample's older relatives.
  - title:
      hu: Kulcskezelés megbízhatatlan felhőtárhelyekhez
      en: Key management for untrusted cloud storage
    period: 2010–2013
  - title:
      hu: Biztonságos útvonalválasztás szenzorhálózatokban
      en: Secure routing in sensor networks
    period: 2005–2008

prototypes:
  - title: { hu: IoT-tesztkörnyezet, en: IoT test bed }
    text:
      hu: Kereskedelmi kamerák, útválasztók és érzékelők, valamint egy tartályt szabályozó ipari vezérlő, az internettől elzárt hálózaton. Minden csomagot rögzítünk, és a kísérlet után minden eszköz visszaállítható, így valódi kártevőket is futtathatunk rajta. A hallgatók [VPN-en át](/vpn) érik el.
      en: Off-the-shelf cameras, routers and sensors, and an industrial controller that regulates a tank, on a network cut off from the internet. Every packet is recorded and every device can be restored after an experiment, so we can run real malware on it. Students reach it [through the VPN](/vpn).
    image:
      file: test-bed.svg
      alt:
        hu: Egy kamera, egy útválasztó, egy fejlesztőkártya és egy tartályhoz kötött vezérlő közös kapcsolóra csatlakozik, amelynek forgalmát egy munkaállomás figyeli.
        en: A camera, a router, a development board and a controller wired to a tank share one switch, whose traffic a workstation watches.
