name:
  hu: Routerek firmware-ének fuzzolása
  en: Fuzzing router firmware
tags: [IoT, software]
description:
  hu: |
    Otthoni routerek hálózati szolgáltatásait futtatod emulátorban, és lefedettségvezérelt fuzzerrel
    keresel bennük memóriahibákat. Amit találsz, azt együtt jelentjük be a gyártónak. C-ben és Linuxon
    legyél otthon.
  en: |
    You will run the network services of home routers in an emulator and hunt for memory errors with a
    coverage-guided fuzzer. We report what you find to the vendor together. You should be at home with C and
    Linux.
group_size: 1-3
contact: [tuzko, fuzesi]
