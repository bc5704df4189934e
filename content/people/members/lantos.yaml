family_name: Lantos
given_name: Vince
role:
  hu: kutatómérnök
  en: Research Engineer
position: 7

email: lantos@example.org
office: I.416
phone: +36 1 555 0156
show_publications: no

bio:
  hu: |
    Lantos Vince építi és üzemelteti a labor tesztkörnyezeteit, az IoT-eszközök polcától a
    kártevőelemző hálózatig. Hozzá fordulj, ha mérőeszközre, virtuális gépre vagy
    [VPN-hozzáférésre](/vpn) van szükséged.
  en: |
    Vince Lantos builds and runs the lab's test beds, from the shelf of IoT devices to the malware
    analysis network. Ask him if you need an instrument, a virtual machine or [VPN access](/vpn).

courses: [VIHIMB09]
