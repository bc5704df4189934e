prefix: Dr.
family_name: Halmai
given_name: Noémi
role:
  hu: tudományos munkatárs
  en: Research Fellow
position: 4
portrait: halmai.svg

email: halmai@example.org
office: I.409
phone: +36 1 555 0149
web: https://people.example.org/halmai

bio:
  hu: |
    Halmai Noémi alkalmazott kriptográfus. Kulcscsere-protokollokat tervez és ellenőriz formális
    módszerekkel, különösen olyan eszközökre, amelyek húsz évig maradnak üzemben. Jelenleg azt
    vizsgálja, hogyan állhatnak át ezek posztkvantum algoritmusokra.
  en: |
    Noémi Halmai is an applied cryptographer. She designs key exchange protocols and verifies them
    with formal tools, above all for devices that stay in service for twenty years. Her current
    question is how those devices can move to post-quantum algorithms.

courses: [VIHIMA22, VIHIBB01]

proposals:
  - name:
      hu: Posztkvantum aláírások mikrokontrolleren
      en: Post-quantum signatures on a microcontroller
    description:
      hu: |
        Illessz rács- és hashalapú aláírásokat egy rendszerbetöltőbe, és hasonlítsd össze a
        memóriaigényüket és az indítási időt.
      en: |
        Fit lattice-based and hash-based signatures into a boot loader, and compare their memory use
        and start-up time.
