name:
  hu: Posztkvantum kulcscsere szenzorokon
  en: Post-quantum key exchange on sensors
tags: [cryptography, IoT]
description:
  hu: |
    Az új kulcscsere-algoritmusok üzenetei sokszorta nagyobbak a megszokottnál. Elemes szenzorokon megméred az
    ML-KEM idő-, memória- és energiaigényét, és olyan kézfogást tervezel, amely a csomagvesztést is jól
    tűri.
  en: |
    The new key exchange algorithms send messages many times the usual size. You will measure the time, memory
    and energy that ML-KEM takes on battery-powered sensors, and design a handshake that copes with lost packets.
group_size: 1-2
contact: halmai
