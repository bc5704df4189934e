family_name: Füzesi
given_name: Marcell
role:
  hu: egyetemi tanársegéd
  en: Assistant Lecturer
position: 5
portrait: fuzesi.svg

email: fuzesi@example.org
office: I.409
phone: +36 1 555 0150

bio:
  hu: |
    Füzesi Marcell szoftverbiztonságot tanít és kutat, fő területe a fuzzing és a hibák automatikus
    osztályozása. Ő szervezi a [félév végi projektbeszámolókat](/education/projects/schedule),
    péntek délutánonként pedig a hallgatói CTF-csapat edzéseit tartja.
  en: |
    Marcell Füzesi teaches and studies software security, mainly fuzzing and the automatic triage of
    crashes. He organises the [end-of-semester project presentations](/education/projects/schedule),
    and coaches the student CTF team on Friday afternoons.

courses: [VIHIMA21, VIHIBB01]

proposals:
  - name:
      hu: Hibák a Rust és a C határán
      en: Bugs at the border of Rust and C
    description:
      hu: |
        Írj fuzzert, amely a két nyelv közötti hívásokat célozza, és próbáld ki néhány nyílt
        forráskódú könyvtáron.
      en: |
        Write a fuzzer that targets calls between the two languages, and try it on a few open-source
        libraries.
